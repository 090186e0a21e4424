#include "widgets/common/VerdictBar.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QIcon>

namespace netloupe {

VerdictBar::VerdictBar(const char* name, QWidget* parent)
    : QFrame(parent), m_icon(plainLabel()), m_text(wrappedLabel({}, "title"))
{
    m_text->setObjectName(name);
    QHBoxLayout* sentence = row({m_icon, m_text}, 8);
    sentence->setStretch(1, 1);
    sentence->setContentsMargins(12, 8, 12, 8);
    setLayout(sentence);
    setRole(this, "bar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void VerdictBar::setVerdict(const QString& text, Mood mood)
{
    const QIcon icon = mood == Mood::Good       ? themedIcon("check", &Theme::success)
                       : mood == Mood::Doubtful ? themedIcon("warning", &Theme::warning)
                                                : themedIcon("error", &Theme::error);
    m_icon->setPixmap(icon.pixmap(QSize(18, 18), devicePixelRatioF()));
    m_text->setText(text);
}

} // namespace netloupe
