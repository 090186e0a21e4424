#pragma once

#include "model/workspace/Selection.h"

#include <QDialog>

namespace netloupe {

class Workspace;

/// Picks any tensor or feed of the open files, for an input. It deletes itself when closed.
class TensorChooser : public QDialog {
    Q_OBJECT

public:
    /// `unfolded` may name the file to start in.
    TensorChooser(Workspace& workspace, const Value& input, const DocumentPtr& unfolded, QWidget* parent);

Q_SIGNALS:
    /// Its entry is set.
    void chosen(const netloupe::Selection& data);
};

} // namespace netloupe
