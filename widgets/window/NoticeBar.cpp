#include "widgets/window/NoticeBar.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QPushButton>
#include <QToolButton>

namespace netloupe {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_text(wrappedLabel())
{
    m_button = pushButton({}, [this] { Notice(offered()).action(); });
    QToolButton* close = iconButton("close", Tr::tr("Dismiss (Esc)"), [this] {
        m_passing.text.isEmpty() ? setStandingNotice({}) : withdrawNotice();
    });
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
    m_passing = {text, actionText, std::move(action)};
    display();
}

void NoticeBar::withdrawNotice()
{
    showNotice({});
}

void NoticeBar::setStandingNotice(Notice notice)
{
    m_standing = std::move(notice);
    display();
}

void NoticeBar::display()
{
    constexpr qsizetype maxLines = 5;
    QStringList lines = m_passing.text.left(3000).split('\n', Qt::SkipEmptyParts);
    if (lines.size() > maxLines)
        lines = lines.mid(0, maxLines) << Tr::tr("and %n more", nullptr, int(lines.size() - maxLines));
    if (!m_standing.text.isEmpty())
        lines << m_standing.text;
    m_text->setText(withoutFlags(lines.join('\n')));
    m_button->setText(offered().actionText);
    m_button->setVisible(bool(offered().action));
    setVisible(!lines.isEmpty());
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_text->text();
}

} // namespace netloupe
