#pragma once

#include "io/core/FileFormat.h"

// Files that hold TFLite models beside their assets.
namespace netloupe {

/// MediaPipe's zip, which may hold further ones.
const FileFormat& taskFormat();
const FileFormat& liteRtLmFormat();

/// Lists a member as a blob, and if it is a TFLite model, adds that to the document's models too. `beside`
/// has the files that the model may refer to.
void addBundleMember(const ReadRequest& request, Document& document, Entry member,
                     const FolderPtr& beside = {});
/// Keeps the keys of several models apart.
void finishBundle(Document& document);

} // namespace netloupe
