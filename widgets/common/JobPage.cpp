#include "widgets/common/JobPage.h"

#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/VerdictBar.h"

#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace netloupe {

JobPage::JobPage(Workspace& workspace, const QString& name)
    : m_workspace(workspace), m_verdict(new VerdictBar((name + "Verdict").toLatin1(), this)),
      m_notes(wrappedLabel({}, "muted")), m_message(wrappedLabel()), m_progress(new QProgressBar),
      m_working(frame(
          row({Stretch(), m_progress, pushButton(Tr::tr("Cancel"), [this] { stop(); }), Stretch()}, 10))),
      m_pages(new QStackedWidget)
{
    setRole(this, "page");
    m_notes->setObjectName(name + "Notes");
    m_notes->setContentsMargins(12, 5, 12, 5);
    m_message->setObjectName(name + "Message");
    m_message->setAlignment(Qt::AlignCenter);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(260);
    m_working->hide();
    connect(&m_job, &Job::runningChanged, m_working, [this](bool isRunning) {
        m_progress->setValue(0);
        m_working->setVisible(isRunning);
    });
    connect(&m_job, &Job::progressed, m_progress,
            [this](double share) { m_progress->setValue(int(share * 100)); });
}

void JobPage::assemble(QLayout* choices, QWidget* offers, QWidget* evidence)
{
    m_offers = offers;
    m_pages->addWidget(
        frame(column({Stretch(), m_message, m_offers, m_working, Stretch()}, 14), "page", {120, 4, 120, 40}));
    m_pages->addWidget(evidence);
    QVBoxLayout* parts = column({frame(choices, "bar", {12, 6, 12, 6}), m_verdict, m_notes, m_pages});
    parts->setStretchFactor(m_pages, 1);
    setLayout(parts);
    // Its bar must not set the least width of the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void JobPage::showPlaceholder(const QString& message, const char* role, bool showsOffers)
{
    showMessage(m_message, withoutFlags(message), role);
    m_offers->setVisible(showsOffers);
    m_verdict->hide();
    m_notes->hide();
    m_pages->setCurrentIndex(0);
}

void JobPage::showEvidence(const QStringList& notes)
{
    constexpr qsizetype shown = 4;
    showMessage(m_notes,
                notes.mid(0, shown).join('\n') +
                    (notes.size() > shown ? QString(' ') + QChar(0x2026) : QString()),
                "muted");
    m_notes->setToolTip(notes.size() > shown ? plainToolTip(notes.join('\n')) : QString());
    m_verdict->show();
    m_pages->setCurrentIndex(1);
}

void JobPage::stop()
{
    m_job.cancel();
    stopped();
}

} // namespace netloupe
