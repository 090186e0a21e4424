#pragma once

#include "model/run/RunSetup.h"
#include "model/workspace/Job.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace netloupe {

class Workspace;

/// A link that runs the model under each common pixel convention, and the answers, from which one is chosen.
class ConventionList : public QWidget {
    Q_OBJECT

public:
    explicit ConventionList(QWidget* parent = nullptr);

    /// For the picture of the input at `position`, at the current item. `labelFile` may be empty.
    void tryOn(Workspace& workspace, const DocumentPtr& document, const RunSetup& setup, std::size_t position,
               const QString& labelFile);
    /// Drops the answers, which were for other data.
    void clear();
    void showError(const QString& message);

Q_SIGNALS:
    void requested();
    void chosen(const netloupe::ImageOptions& options);

private:
    struct Answer;

    void showAnswers(const std::vector<Answer>& answers);

    QPushButton* m_start;
    QGridLayout* m_answers;
    QLabel* m_status;
    Job m_job;
};

} // namespace netloupe
