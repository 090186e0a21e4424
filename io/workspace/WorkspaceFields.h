#pragma once

#include "model/workspace/WorkspaceState.h"

#include <QJsonObject>

// The keys of a workspace file, which docs/workspaces.md lists. Paths are relative to `folder`.
namespace netloupe {

QJsonObject jsonOfWorkspace(const WorkspaceState& state, const QString& folder);
/// Throws an Error that names the place.
WorkspaceState workspaceOfJson(const QJsonObject& object, const QString& folder);

} // namespace netloupe
