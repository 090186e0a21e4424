#pragma once

#include "io/core/Folder.h"
#include "model/document/Document.h"

namespace netloupe {

/// What a document was read from. A save starts from these and not from the path, which may name another file
/// by then. They are the deleter of the document's pointer, since model/ knows nothing of files.
struct DocumentFiles {
    /// Null for a folder.
    BytesPtr bytes;
    /// The folder itself, or the one around the file; null for a blob.
    FolderPtr folder;

    void operator()(const Document* document) const { delete document; }
};

/// Both are null for a document that was not opened from a file.
inline DocumentFiles filesOf(const DocumentPtr& document)
{
    const auto* files = std::get_deleter<DocumentFiles>(document);
    return files ? *files : DocumentFiles();
}

} // namespace netloupe
