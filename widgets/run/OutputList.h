#pragma once

#include "model/run/Expectation.h"
#include "model/run/Labels.h"
#include "model/workspace/Job.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace netloupe {

class Workspace;

/// The outputs of a document's last run, each with its best classes or its values.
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
    QWidget* cardFor(const Port& port, const Summary& summary);

    Workspace& m_workspace;
    DocumentPtr m_document;
    std::vector<Port> m_ports;
    std::vector<OutputCheck> m_checks;
    QString m_labelFile;
    QVBoxLayout* m_cards;
    QLabel* m_error;
    Job m_job;
};

} // namespace netloupe
