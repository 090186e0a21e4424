#pragma once

#include "model/workspace/Job.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QStackedWidget;

namespace netloupe {

class VerdictBar;
class Workspace;

/// A job that has the whole centre of the window: its choices, its answer in a sentence, and the evidence, or
/// in place of that a message or the progress of its work.
class JobPage : public QFrame {
protected:
    /// `name` starts the object names of its labels.
    JobPage(Workspace& workspace, const QString& name);

    /// `offers` goes below the message.
    void assemble(QLayout* choices, QWidget* offers, QWidget* evidence);
    void showPlaceholder(const QString& message, const char* role, bool showsOffers = false);
    /// Each note is a line below the answer.
    void showEvidence(const QStringList& notes);
    /// The work has been cancelled by the user.
    virtual void stopped() = 0;

    Workspace& m_workspace;
    Job m_job;
    VerdictBar* m_verdict;

private:
    void stop();

    QLabel* m_notes;
    QLabel* m_message;
    QWidget* m_offers = nullptr;
    QProgressBar* m_progress;
    QWidget* m_working;
    QStackedWidget* m_pages;
};

} // namespace netloupe
