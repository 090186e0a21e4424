#include "tests/io/Files.h"

#include "io/Saving.h"
#include "tests/io/NoEditSupport.h"

#include <H5Cpp.h>

using namespace netloupe;
using namespace netloupe::test;

/// Hard links and the order of creation in a saved file, as the system's HDF5 library sees them.
class Hdf5LinksTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    DocumentPtr m_edited;

    H5::H5File saved(const std::vector<Edit>& edits)
    {
        const DocumentPtr document = openDocument(fixture("ordered.h5"));
        Revision revision{document, document};
        for (const Edit& edit : edits)
            revision = applyEdit(revision, edit, NoEditSupport());
        m_edited = revision.document;
        saveRevision(revision, m_scratch.path("a.h5"));
        return {m_scratch.path("a.h5").toStdString(), H5F_ACC_RDONLY};
    }

    template <class Facts>
    static herr_t addName(hid_t, const char* name, const Facts*, void* names)
    {
        *static_cast<QStringList*>(names) << name;
        return 0;
    }

    static QString linksOf(const H5::H5File& file)
    {
        QStringList names;
        H5Literate(file.getId(), H5_INDEX_CRT_ORDER, H5_ITER_INC, nullptr, addName<H5L_info_t>, &names);
        return names.join(' ');
    }

    static QString attributesOf(const H5::DataSet& dataset)
    {
        QStringList names;
        H5Aiterate2(dataset.getId(), H5_INDEX_CRT_ORDER, H5_ITER_INC, nullptr, addName<H5A_info_t>, &names);
        return names.join(' ');
    }

private Q_SLOTS:
    void anEditShowsUnderEveryName_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("isRetyped");
        for (const char* key : {"m", "group/twin", "soft"}) {
            QTest::addRow("%s in place", key) << key << false;
            QTest::addRow("%s stored anew", key) << key << true;
        }
    }
    void anEditShowsUnderEveryName()
    {
        QFETCH(QString, key);
        QFETCH(bool, isRetyped);
        std::vector<Edit> edits{edit::SetValues{key, {{0, 8}}, {"7"}}};
        if (isRetyped)
            edits.emplace_back(edit::ConvertType{key, ElementType::Int16});
        const H5::H5File file = saved(edits);
        for (const char* name : {"m", "group/twin", "soft"}) {
            Numbers stored(8);
            file.openDataSet(name).read(stored.data(), H5::PredType::NATIVE_DOUBLE);
            QCOMPARE(stored, Numbers(8, 7));
            QCOMPARE(valuesOf(m_edited, name), stored);
            QCOMPARE(file.openDataSet(name).getOffset(), file.openDataSet("m").getOffset());
            QCOMPARE(file.openDataSet(name).getDataType().getSize(), isRetyped ? 2 : 1);
        }
        QVERIFY(!contentOf(m_scratch.path("a.h5")).contains("mSECRET"));
        QCOMPARE(linksOf(file), "z m a group soft b");
    }

    void anAttributeShowsUnderEveryName()
    {
        saved({edit::SetAttribute{"m", "z", "5"}, edit::SetAttribute{"group/twin", "a", "6"},
               edit::SetValues{"m", {{0, 8}}, {"7"}}});
        for (const DocumentPtr& document : {m_edited, openDocument(m_scratch.path("a.h5"))}) {
            for (const char* name : {"m", "group/twin", "soft"}) {
                const Attributes attributes = entryOf(document, name)->attributes;
                QCOMPARE(attributeOf(attributes, "z") + attributeOf(attributes, "a"), "56");
            }
        }
    }

    void aNameThatIsLeftKeepsTheValues()
    {
        saved({edit::Remove{"m"}, edit::SetValues{"group/twin", {{1, 7}}, {"0"}}});
        QCOMPARE(describe(openDocument(m_scratch.path("a.h5")), "soft"), "uint8[8] 109 0 0 0 0 0 0 0");
    }

    void editedObjectsKeepTheirPlaces()
    {
        const H5::H5File file = saved({edit::SetAttribute{"z", "z", "9"}, edit::Reshape{"z", {2, 4}},
                                       edit::SetAttribute{"z", "m", "8"}, edit::SetAttribute{"z", "b", "7"},
                                       edit::Rename{"z", "first"}, edit::SetCompression{"a", true},
                                       edit::Rename{"group", "moved"}});
        QCOMPARE(linksOf(file), "first m a moved soft b");
        QCOMPARE(attributesOf(file.openDataSet("first")), "z m a b");
    }

    void whatIsRemovedAndAddedAgainComesLast()
    {
        const Entries again{tensorEntry("z", tensorOf<float>({}, {1}))};
        QCOMPARE(linksOf(saved({edit::Reshape{"a", {2, 4}}, edit::Remove{"z"}, edit::AddEntries{again}})),
                 "m a group soft b z");
    }
};

NETLOUPE_SUITE(Hdf5LinksTest)
#include "tst_hdf5links.moc"
