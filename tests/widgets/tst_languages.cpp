#include "tests/widgets/Driver.h"

#include "model/core/Locale.h"
#include "model/edit/EditText.h"
#include "model/items/TensorTableModel.h"
#include "translations/Translations.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace netloupe;
using namespace netloupe::test;

class LanguagesTest : public QObject {
    Q_OBJECT

    /// What a translation must keep: placeholders, flags, file patterns, and that there is a mnemonic.
    static QStringList fixedPartsOf(const QString& text)
    {
        static const QRegularExpression part("%\\d+|%n|--[a-z]+(?:-[a-z]+)*|\\*\\.[a-z]+|&");
        QStringList parts;
        for (const QRegularExpressionMatch& match : part.globalMatch(text))
            parts << match.captured();
        parts.sort();
        return parts;
    }

    static QStringList clashingMnemonics(const QWidget& menu)
    {
        QStringList clashes;
        QSet<QKeySequence> taken;
        for (const QAction* action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes << action->text();
            taken << key;
            if (action->menu())
                clashes << clashingMnemonics(*action->menu());
        }
        return clashes;
    }

    /// What the real program says to a bad --size, when started with these variables.
    static QString complaintWith(const QStringList& variables)
    {
        QProcess program;
        program.start(
            "env", QStringList{"LC_ALL=", "LC_MESSAGES=", "LANGUAGE=", "QT_QPA_PLATFORM=offscreen"} +
                       variables +
                       QStringList{QCoreApplication::applicationDirPath() + "/netloupe", "--size", "none"});
        program.waitForFinished();
        return QString::fromUtf8(program.readAllStandardError());
    }

private Q_SLOTS:
    void cleanup()
    {
        Job::finishAll();
        installTranslations();
        QLocale::setDefault(QLocale(QLocale::English));
        QSettings().remove(languageSetting);
    }

    void everyTranslationKeepsItsFixedParts()
    {
        QCOMPARE(languages(), (QStringList{"en", "de", "ko"}));
        for (const QString& language : languages()) {
            QFile file(projectFile("translations/netloupe_" + language + ".ts"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            int count = 0;
            while (!xml.atEnd()) {
                xml.readNext();
                if (xml.isStartElement() && xml.name() == u"source") {
                    source = xml.readElementText();
                    ++count;
                } else if (xml.isCharacters() && !xml.isWhitespace() && count > 0) {
                    QVERIFY2(fixedPartsOf(xml.text().toString()) == fixedPartsOf(source), qPrintable(source));
                } else if (xml.isStartElement() && xml.name() == u"comment") {
                    xml.skipCurrentElement();
                }
            }
            QVERIFY(!xml.hasError());
            QVERIFY(count > (language == "en" ? 0 : 1000));
        }
    }

    void speaksEachLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QStringList>("texts");
        QTest::newRow("en") << "en"
                            << QStringList{"Try the example", "Done in", "1 problem", "2 problems", "Cancel"};
        QTest::newRow("de") << "de"
                            << QStringList{"Beispiel testen", "Fertig in", "1 Problem", "2 Probleme",
                                           "Abbrechen"};
        QTest::newRow("ko") << "ko"
                            << QStringList{"예제 사용해 보기", "만에 완료", "문제 1개", "문제 2개", "취소"};
    }

    void speaksEachLanguage()
    {
        const QFETCH(QString, language);
        const QFETCH(QStringList, texts);
        installTranslations(language);
        Driver driver;
        driver.click(texts[0]);
        VERIFY_CONTAINS(driver.label("runSummary"), texts[1]);
        QCOMPARE(Tr::tr("%n problem(s)", nullptr, 1), texts[2]);
        QCOMPARE(Tr::tr("%n problem(s)", nullptr, 2), texts[3]);
        const QDialogButtonBox qtButtons(QDialogButtonBox::Cancel);
        VERIFY_CONTAINS(qtButtons.button(QDialogButtonBox::Cancel)->text().remove('&'), texts[4]);
        QCOMPARE(clashingMnemonics(*driver.window.menuBar()), QStringList());
    }

    void followsTheSystemUnlessPreferencesChoose()
    {
        VERIFY_CONTAINS(complaintWith({"LANG=de_AT.UTF-8"}), "Breite und Höhe");
        VERIFY_CONTAINS(complaintWith({"LANG=ko_KR.UTF-8"}), "너비와 높이");
        VERIFY_CONTAINS(complaintWith({"LANG=fr_FR.UTF-8"}), "a width and a height");

        Driver driver;
        const auto choose = [&](const QString& language, const QString& button) {
            driver.chooseFromMenuBar({"File", "Preferences…"});
            driver.chooseFromBox(language);
            driver.click(button);
            QSettings().sync();
        };
        choose("한국어", "Save");
        VERIFY_CONTAINS(complaintWith({"LANG=de_DE.UTF-8"}), "너비와 높이");
        VERIFY_CONTAINS(complaintWith({"NETLOUPE_LANGUAGE=en"}), "a width and a height");
        choose("English", "Cancel");
        VERIFY_CONTAINS(complaintWith({"LANG=de_DE.UTF-8"}), "너비와 높이");
        choose("System", "Save");
        VERIFY_CONTAINS(complaintWith({"LANG=de_DE.UTF-8"}), "Breite und Höhe");
    }

    void aDecimalCommaIsNotTakenForTwoValues()
    {
        QCOMPARE(parseNumbers("1,5"), (std::vector<double>{1, 5}));
        QLocale::setDefault(QLocale(QLocale::German));
        for (const char* text : {"1,5", "-0,5e-3", "0,5 1,5", "1; 2,5", "0,5, 1,5", "[1.234,5]"})
            VERIFY_CONTAINS(errorOf([&] { parseNumbers(text); }), "one number or two");
        QCOMPARE(parseNumbers("1, 5"), (std::vector<double>{1, 5}));
        QCOMPARE(parseNumbers("1,2,3"), (std::vector<double>{1, 2, 3}));
        QCOMPARE(parseNumbers("0.5,1.5"), (std::vector<double>{0.5, 1.5}));

        Driver driver({Driver::fixture("affine.tflite")});
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", "1,5");
        VERIFY_CONTAINS(driver.label("inputStatus"), "one number or two");
        driver.type("typedValues", "1.5, -2");
        driver.click("runButton");
        driver.clickValue("twice");
        QCOMPARE(driver.cells(), (QStringList{"3", "-4"}));
    }

    void aPastedColumnKeepsItsDecimalCommas()
    {
        using Rows = std::vector<QStringList>;
        QCOMPARE(cellsOfText("0,5\n2\n", false), (Rows{{"0,5"}, {"2"}}));
        QCOMPARE(cellsOfText("0,5\n1,5\n", true), (Rows{{"0", "5"}, {"1", "5"}}));
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(cellsOfText("0,5\n2\n", true), (Rows{{"0.5"}, {"2"}}));
        QCOMPARE(cellsOfText("1,2,3\n4,5,6", true), (Rows{{"1", "2", "3"}, {"4", "5", "6"}}));
        VERIFY_CONTAINS(errorOf([] { cellsOfText("0,5 1,5", true); }), "one number or two");
    }

    void groupedDigitsNeverLookLikeDecimals()
    {
        QCOMPARE(groupedCount(1234), "1,234");
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(groupedCount(1234), QString("1") + QChar(0x202F) + "234");
    }

    void aSavedComparisonIsTheSameInGerman()
    {
        const QTemporaryDir folder;
        const auto savedIn = [&](QLocale::Language language) {
            const QString code = QLocale::languageToCode(language);
            installTranslations(code);
            QLocale::setDefault(QLocale(language));
            Driver driver;
            driver.click(Tr::tr("Compare float with int8"));
            QFile file(folder.filePath(code + ".csv"));
            driver.answerFileDialog(file.fileName());
            driver.click(Tr::tr("Save the comparison as CSV"));
            return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        };
        const QString english = savedIn(QLocale::English);
        VERIFY_CONTAINS(english, "image,image,input,");
        QCOMPARE(savedIn(QLocale::German), english);
        QCOMPARE(Tr::tr("input"), "Eingabe");
    }
};

NETLOUPE_SUITE(LanguagesTest)
#include "tst_languages.moc"
