#include "widgets/window/NoticeBar.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QPushButton>
#include <QToolButton>

namespace netloupe {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_text(wrappedLabel())
{
    m_button = pushButton({}, [this] {
        hide();
        std::exchange(m_action, {})();
    });
    QToolButton* close = iconButton("close", Tr::tr("Dismiss (Esc)"), [this] { hide(); });
    close->setShortcut(Qt::Key_Escape);
    QLabel* icon = plainLabel();
    icon->setPixmap(themedIcon("warning", &Theme::warning).pixmap(QSize(16, 16), devicePixelRatioF()));
    QHBoxLayout* line = row({icon, m_text, m_button, close}, 10);
    line->setStretch(1, 1);
    line->setContentsMargins(12, 6, 6, 6);
    setLayout(line);
    setProperty("role", "notice");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void NoticeBar::showNotice(const QString& text, const QString& actionText, std::function<void()> action)
{
    constexpr qsizetype maxLines = 5;
    QStringList lines = text.left(3000).split('\n');
    if (lines.size() > maxLines)
        lines = lines.mid(0, maxLines) << Tr::tr("and %n more", nullptr, int(lines.size() - maxLines));
    m_text->setText(lines.join('\n'));
    m_button->setText(actionText);
    m_button->setVisible(bool(action));
    m_action = std::move(action);
    show();
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_text->text();
}

} // namespace netloupe
