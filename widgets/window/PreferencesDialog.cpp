#include "widgets/window/PreferencesDialog.h"

#include "translations/Translations.h"
#include "widgets/common/Controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

namespace netloupe {
namespace {

/// In that language, so that it can be found from any other.
QString nameOfLanguage(const QString& code)
{
    // Qt's name for it is "American English".
    return code == "en" ? "English" : QLocale(code).nativeLanguageName();
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);

    QComboBox* language = comboBox(Tr::tr("Language"), {Tr::tr("System")}, [] {});
    for (const QString& code : languages())
        language->addItem(nameOfLanguage(code), code);
    language->setCurrentIndex(std::max(0, language->findData(QSettings().value(languageSetting))));
    connect(this, &QDialog::accepted, this,
            [language] { QSettings().setValue(languageSetting, language->currentData().toString()); });

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Language"), language);
    QLabel* note = plainLabel(Tr::tr("A change takes effect when Netloupe next starts.\n"
                                     "All languages but English are machine-translated."),
                              "muted");
    QPushButton* save = pushButton(Tr::tr("Save"), [this] { accept(); }, "primary");
    QPushButton* cancel = pushButton(Tr::tr("Cancel"), [this] { reject(); });
    QVBoxLayout* layout = column({form, note, row({Stretch(), cancel, save})}, 12);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    setLayout(layout);
    save->setDefault(true);
}

} // namespace netloupe
