#pragma once

#include "model/core/Bytes.h"
#include "model/workspace/WorkspaceState.h"

// A WorkspaceState as JSON with a version. Failures throw Error.
namespace netloupe {

/// Paths are relative to `folder`, or absolute if that is empty.
QByteArray encodeWorkspace(const WorkspaceState& state, const QString& folder);
WorkspaceState decodeWorkspace(const ByteSource& bytes, const QString& folder);

/// With paths that are relative to the file.
void writeWorkspaceFile(const QString& path, const WorkspaceState& state);
WorkspaceState readWorkspaceFile(const QString& path);

} // namespace netloupe
