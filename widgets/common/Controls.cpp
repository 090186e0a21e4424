#include "widgets/common/Controls.h"

#include "widgets/common/Theme.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace netloupe {
namespace {

template <class Layout>
Layout* boxOf(std::initializer_list<LayoutPart> parts, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutPart& part : parts) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&part))
            layout->addWidget(*widget);
        else if (QLayout* const* inner = std::get_if<QLayout*>(&part))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Otherwise one long word, such as a path, would widen the whole panel.
    label->setMinimumWidth(40);
    return label;
}

void setRole(QWidget* widget, const char* role)
{
    widget->setProperty("role", role);
    widget->style()->polish(widget);
    widget->update();
}

void showMessage(QLabel* label, const QString& text, const char* role)
{
    label->setText(withoutFlags(text));
    label->setVisible(!text.isEmpty());
    setRole(label, role);
}

QString plainToolTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    const char* wrapping = text.size() > 90 ? "pre-wrap" : "pre";
    return QString("<p style='white-space:%1'>%2</p>").arg(wrapping, text.left(2000).toHtmlEscaped());
}

QString withoutFlags(QString message)
{
    static const QRegularExpression flag(R"( ?\(--[a-z-]+\))");
    return message.remove(flag);
}

QString menuText(const QAction& action)
{
    return action.text().replace(QRegularExpression(R"(\(&.\)|&(.))"), "\\1");
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

ElidedLabel::ElidedLabel(const char* role)
{
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
}

void ElidedLabel::setFullText(const QString& text)
{
    setText(text.left(1000).replace('\n', ' '));
    setToolTip(plainToolTip(text));
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {std::min(m_keptWidth, sizeHint().width()), QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int room = contentsRect().width() + 1;
    // Converters join the names of fused operators with `;`. The first says the most.
    const bool isFused = text().contains(';') && !text().contains(' ');
    const QString shown = isFused && fontMetrics().horizontalAdvance(text()) > room
                              ? text().section(';', 0, 0) + ';' + QChar(0x2026)
                              : text();
    painter.drawText(contentsRect(), int(alignment()), fontMetrics().elidedText(shown, m_elideMode, room));
}

QToolButton* iconButton(const QString& icon, const QString& toolTip, const std::function<void()>& clicked)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setFocusPolicy(Qt::TabFocus);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QToolButton* wordButton(const QString& text, const QString& toolTip, const std::function<void()>& clicked)
{
    QToolButton* button = iconButton("options", toolTip, clicked);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    setRole(button, "link");
    return button;
}

QPushButton* pushButton(const QString& text, const std::function<void()>& clicked, const char* role)
{
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QComboBox* comboBox(const QString& accessibleName, const QStringList& items,
                    const std::function<void()>& changed)
{
    auto* box = new QComboBox;
    box->addItems(items);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setFocusPolicy(Qt::StrongFocus);
    QObject::connect(box, &QComboBox::activated, box, changed);
    return box;
}

QLineEdit* lineEdit(const QString& accessibleName, const QString& placeholder,
                    const std::function<void()>& changed)
{
    auto* edit = new QLineEdit;
    edit->setAccessibleName(accessibleName);
    edit->setToolTip(accessibleName);
    edit->setPlaceholderText(placeholder);
    edit->setMaxLength(1 << 24);
    if (changed)
        QObject::connect(edit, &QLineEdit::textEdited, edit, changed);
    return edit;
}

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing)
{
    return boxOf<QHBoxLayout>(parts, spacing);
}

QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing)
{
    return boxOf<QVBoxLayout>(parts, spacing);
}

QFrame* frame(QLayout* layout, const char* role, QMargins margins)
{
    auto* widget = new QFrame;
    widget->setProperty("role", role);
    widget->setLayout(layout);
    layout->setContentsMargins(margins);
    return widget;
}

} // namespace netloupe
