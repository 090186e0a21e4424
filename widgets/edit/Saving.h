#pragma once

#include "model/document/Document.h"

class QWidget;

// The questions around saving. What follows a save is called only once it has succeeded.
namespace netloupe {

class Workspace;

/// Asks for a path if there is none or `asksPath` is set, and whether to go on if there are problems or
/// losses.
void saveDocument(QWidget* parent, Workspace& workspace, const DocumentPtr& document, bool asksPath,
                  const std::function<void(const DocumentPtr& saved)>& saved = {});

/// Offers to save a modified document. `proceed` gets the document as it then is, unless the user cancels.
void askBeforeDiscarding(QWidget* parent, Workspace& workspace, const DocumentPtr& document,
                         const std::function<void(const DocumentPtr&)>& proceed);

} // namespace netloupe
