#include "translations/Translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <clocale>

namespace netloupe {
namespace {

void installCatalogue(const QString& path)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages()
{
    QStringList codes{"en"};
    for (const QFileInfo& catalogue : QDir(":/translations").entryInfoList({"netloupe_*.qm"}))
        codes << catalogue.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString firstKnownLanguage(const QStringList& wanted)
{
    const QStringList known = languages();
    for (QString name : wanted) {
        if (const QString code = name.replace('-', '_').section('_', 0, 0); known.contains(code))
            return code;
    }
    return "en";
}

void installTranslations(const QString& language)
{
    // The application object took over the system's locale, in which strtod and printf may use a comma.
    std::setlocale(LC_NUMERIC, "C");
    // An English sentence should not end in the system's words for errno.
    if (language == "en")
        std::setlocale(LC_MESSAGES, "C");

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // The English catalogue holds only plural forms.
    installCatalogue(":/translations/netloupe_en.qm");
    if (language != "en") {
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm");
        installCatalogue(":/translations/netloupe_" + language + ".qm");
    }
}

} // namespace netloupe
