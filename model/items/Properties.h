#pragma once

#include "model/edit/Edit.h"
#include "model/workspace/Selection.h"

namespace netloupe {

class DocumentIndex;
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

/// Only what is shown whole can be typed over.
bool isTypable(const AttributeValue& value);

/// All that is known about the workspace's selection without reading a payload. The index is of the inferred
/// document; while it is null, costs and connections are left out.
Description describeSelection(const Workspace& workspace, const DocumentIndex* documentIndex = nullptr);

} // namespace netloupe
