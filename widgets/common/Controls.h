#pragma once

#include "model/core/Text.h"

#include <QBoxLayout>
#include <QLabel>

#include <functional>
#include <variant>

class QComboBox;
class QLineEdit;
class QPushButton;
class QToolButton;

// Small widgets as this program wants them. Labels and tooltips never read their text as markup.
namespace netloupe {

/// `role` picks a look from the style sheet: muted, heading, title, error, warning, success.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// The same, wrapping at any width.
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");
void setRole(QWidget* widget, const char* role);
/// Shows the text in that role, and hides the label while there is none.
void showMessage(QLabel* label, const QString& text, const char* role);
/// A message without the flags that it names in brackets for the command line.
QString withoutFlags(QString message);
QString plainToolTip(const QString& text);
/// For menus, buttons and tabs, which take `&` for a mnemonic.
QString withoutMnemonics(QString text);
/// An action's text as a menu shows it.
QString menuText(const QAction& action);

/// One line that shortens its text in the middle to fit, and shows all of it in a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "");
    void setFullText(const QString& text);
    /// It is not shortened below this; other labels give way first.
    void setKeptWidth(int width) { m_keptWidth = width; }
    void setElideMode(Qt::TextElideMode mode) { m_elideMode = mode; }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_keptWidth = 24;
    Qt::TextElideMode m_elideMode = Qt::ElideMiddle;
};

QToolButton* iconButton(const QString& icon, const QString& toolTip,
                        const std::function<void()>& clicked = {});
/// As flat as an iconButton(), for what no icon would say.
QToolButton* wordButton(const QString& text, const QString& toolTip,
                        const std::function<void()>& clicked = {});
QPushButton* pushButton(const QString& text, const std::function<void()>& clicked, const char* role = "");
/// `changed` is called for the user's choices only.
QComboBox* comboBox(const QString& accessibleName, const QStringList& items,
                    const std::function<void()>& changed);
QLineEdit* lineEdit(const QString& accessibleName, const QString& placeholder,
                    const std::function<void()>& changed);

struct Stretch {};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch>;

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing = 6);
QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing = 0);
/// A widget around a layout. Roles: bar, footer, card, page, notice.
QFrame* frame(QLayout* layout, const char* role = "", QMargins margins = {});

} // namespace netloupe
