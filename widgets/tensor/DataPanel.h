#pragma once

#include "model/document/Entry.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace netloupe {

class BlobView;
class ElidedLabel;
class TensorView;
class Workspace;

/// The values of the selection: a tensor, a feed or a blob; or else why there are none and how to get them.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    explicit DataPanel(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    void runRequested();

private:
    void followSelection();
    void explainAbsence();
    void showHint(const QString& text, const QString& action = {});
    void showOnly(QWidget* page);

    Workspace& m_workspace;
    EntryPtr m_entry;
    ElidedLabel* m_name;
    ElidedLabel* m_description;
    TensorView* m_tensor;
    BlobView* m_blob;
    QWidget* m_blobControls;
    QToolButton* m_export;
    QLabel* m_hint;
    QPushButton* m_hintAction;
    QWidget* m_hintPage;
    QStackedWidget* m_stack;
};

} // namespace netloupe
