#include "translations/Translations.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace netloupe {

void installTranslations()
{
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "netloupe", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace netloupe
