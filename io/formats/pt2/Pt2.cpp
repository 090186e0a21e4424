#include "io/formats/pt2/Pt2.h"

#include "io/formats/pt2/Program.h"
#include "io/formats/pytorch/AtenOperators.h"
#include "io/formats/pytorch/PickledTensors.h"
#include "io/formats/pytorch/PyTorch.h"
#include "io/formats/pytorch/TorchArchive.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

constexpr const char* flatProgramName = "serialized_exported_program.json";

bool isPt2(const ReadRequest& request)
{
    if (!isZip(request))
        return false;
    const pytorch::TorchArchive archive(archiveOf(request));
    return archive.has(flatProgramName) || archive.has("archive_format");
}

/// A program's weights: raw files that a table describes, or in earlier layouts whole checkpoints.
class Pt2Weights {
public:
    Pt2Weights(const pytorch::TorchArchive& archive, const QString& program, const Progress& progress)
        : m_archive(archive), m_progress(progress)
    {
        for (const char* kind : {"weights", "constants"}) {
            const QString folder = QString("data/") + kind + '/';
            if (const QString table = folder + program + '_' + kind + "_config.json"; archive.has(table))
                m_tables[folder] =
                    within(table, [&] { return jsonIn(*archive.open(table)); })["config"].toObject();
            addCheckpoint(folder + program + ".pt");
        }
        addCheckpoint("serialized_state_dict.pt");
        addCheckpoint("serialized_constants.pt");
    }

    Tensor find(const QString& name) const
    {
        for (const auto& [folder, table] : m_tables) {
            if (table.contains(name))
                return described(folder, table[name]);
        }
        return valuesOf(m_pickled.value(name), name);
    }

private:
    static Tensor valuesOf(const EntryPtr& entry, const QString& name)
    {
        if (!entry)
            fail(Tr::tr("It has no \"%1\"."), name);
        if (!entry->unreadable.isEmpty())
            throw Error(entry->unreadable);
        return entry->tensor;
    }

    Entries checkpointAt(const QString& path) const
    {
        Document checkpoint;
        if (const BytesPtr bytes = m_archive.open(path); bytes->size() > 0)
            within(path, [&] { pyTorchFormat().read({bytes, path, nullptr, m_progress}, checkpoint); });
        return tensorsOf(checkpoint);
    }

    void addCheckpoint(const QString& path)
    {
        for (const EntryPtr& entry : m_archive.has(path) ? checkpointAt(path) : Entries())
            m_pickled.insert(entry->key, entry);
    }

    Tensor described(const QString& folder, const QJsonValue& description) const
    {
        const QString path = folder + description["path_name"].toString();
        if (description["use_pickle"].toBool()) {
            const Entries parts = checkpointAt(path);
            if (parts.size() != 1)
                fail(Tr::tr("It is a subclass of tensors with %1 parts, which are in \"%2\"."), parts.size(),
                     path);
            return valuesOf(parts[0], path);
        }
        const QJsonValue meta = description["tensor_meta"];
        const ElementType type = pt2::typeNumbered(meta["dtype"]);
        if (type == ElementType::Unknown)
            fail(Tr::tr("The type \"%1\" is not supported."), meta["dtype"].toInt());
        return pytorch::viewOfStorage(
            type, m_archive.open(path), meta["storage_offset"]["as_int"].toInteger(),
            pt2::tracedSizes(meta["sizes"]), pt2::tracedSizes(meta["strides"]), m_archive.order());
    }

    const pytorch::TorchArchive& m_archive;
    const Progress& m_progress;
    std::map<QString, QJsonObject> m_tables;
    QHash<QString, EntryPtr> m_pickled;
};

void readPt2(const ReadRequest& request, Document& document)
{
    const pytorch::TorchArchive archive(archiveOf(request));
    ViewedModel model(request, document, pytorch::atenOperators(), true);
    Entries files;
    for (const QString& path : archive.names()) {
        const bool isProgram =
            path == flatProgramName || (path.startsWith("models/") && path.endsWith(".json"));
        files.push_back(blobEntry(path, "file", archive.open(path)));
        if (!isProgram)
            continue;
        const QString name = path == flatProgramName ? QString("model") : path.mid(7).chopped(5);
        const Pt2Weights weights(archive, name, request.progress);
        within(path, [&] {
            const QJsonValue program = jsonIn(*files.back()->bytes);
            pt2::readProgram(model, name, program,
                             [&](const QString& weight) { return weights.find(weight); });
            for (const char* fact :
                 {"torch_version", "schema_version", "opset_version", "range_constraints"}) {
                if (const QJsonValue given = program[fact]; given.isString() || !given.toObject().isEmpty())
                    putAttribute(model.model().attributes, {fact, attributeOfJson(given)});
            }
        });
    }
    // An archive of compiled code has only its files to show.
    model.finish();
    if (model.model().graphs.empty())
        document.models.clear();
    document.entries = {groupEntry(Tr::tr("Files"), files)};
}

} // namespace

const FileFormat& pt2Format()
{
    static const FileFormat registered{
        .format = {.name = "pt2",
                   .description = QT_TRANSLATE_NOOP("Tr", "PyTorch exported program"),
                   .extensions = {"pt2"}},
        .probe = matchIf<isPt2>,
        .read = readPt2,
    };
    return registered;
}

} // namespace netloupe
