#pragma once

#include "model/run/Expectation.h"
#include "model/run/Labels.h"
#include "model/workspace/Job.h"

#include "model/run/ResultChoices.h"
#include <QWidget>

class QLabel;
class QSlider;
class QVBoxLayout;

namespace netloupe {

class Workspace;

/// The outputs of a document's last run, each with its best classes, what it found in the picture, or its
/// values.
class OutputList : public QWidget {
    Q_OBJECT

public:
    OutputList(Workspace& workspace, DocumentPtr document, QWidget* parent = nullptr);

    void setRun(std::vector<Port> ports, std::vector<OutputCheck> checks);
    /// Used instead of the model's own.
    void setLabelFile(const QString& path);
    QString labelFile() const { return m_labelFile; }

Q_SIGNALS:
    void filled();

private:
    struct Summary;

    void refresh();
    void showSummaries(const std::vector<Summary>& summaries);
    QWidget* cardFor(const Port& port, const Summary& summary);
    QWidget* kindButtonFor(const Port& port, const Summary& summary);
    void addAnnotation(QVBoxLayout& lines, const Port& port, const Summary& summary);
    void changeChoices(const std::function<void(ResultChoices&)>& change);

    Workspace& m_workspace;
    DocumentPtr m_document;
    std::vector<Port> m_ports;
    std::vector<OutputCheck> m_checks;
    QString m_labelFile;
    QVBoxLayout* m_cards;
    QLabel* m_error;
    QSlider* m_threshold;
    QLabel* m_thresholdText;
    QWidget* m_thresholdRow;
    /// Set from a run until its outputs are shown.
    bool m_isNewRun = false;
    Job m_job;
};

} // namespace netloupe
