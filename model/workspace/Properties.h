#pragma once

#include "model/edit/Edit.h"
#include "model/workspace/Selection.h"

namespace netloupe {

class Workspace;

/// A line of the Properties panel, with the lines below it.
struct Property {
    QString name;
    QString value;
    /// Where a click leads, if anywhere.
    Selection link;
    std::vector<Property> children;
    /// A default value, shown less prominently.
    bool isMuted = false;
    /// Set where the value can be typed over. It may throw Error.
    std::function<Edit(const QString&)> edit;
};

struct Description {
    QString title;
    QString subtitle;
    /// What an operator does.
    QString note;
    /// Each is a heading with its lines.
    std::vector<Property> sections;
};

/// All that is known about the workspace's selection without reading a payload.
Description describeSelection(const Workspace& workspace);

} // namespace netloupe
