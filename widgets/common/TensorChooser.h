#pragma once

#include "model/workspace/Selection.h"

#include <QDialog>

namespace netloupe {

class Workspace;

/// Picks any tensor or feed of the open files, for the purpose that it shows. It deletes itself when closed.
class TensorChooser : public QDialog {
    Q_OBJECT

public:
    /// `unfolded` may name the file to start in.
    TensorChooser(Workspace& workspace, const QString& purpose, const DocumentPtr& unfolded, QWidget* parent);

Q_SIGNALS:
    /// Its entry is set.
    void chosen(const netloupe::Selection& data);
};

} // namespace netloupe
