#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace netloupe {

class Workspace;
struct Document;

/// The warnings of a table's reader, a line each; empty for any other document.
QString guessesAboutTable(const Document& document);

/// Lets the user overrule how the file is read as a table, with a preview. The choice holds wherever the file
/// is used, and it is reloaded if it is open; `chosen` is called after that.
void askHowToReadTable(QWidget* parent, Workspace& workspace, const QString& path,
                       const std::function<void()>& chosen = {});

/// The same for the selected file if that is a table, and else for one that the user picks.
void askHowToReadSelectedTable(QWidget* parent, Workspace& workspace);

} // namespace netloupe
