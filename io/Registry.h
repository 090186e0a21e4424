#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// Of those that match a file equally well, the first reads it.
std::span<const FileFormat* const> allFormats();

/// The format that the name's extension belongs to, in any letter case; null if there is none.
const FileFormat* formatOfExtension(const QString& fileName);
/// Null if the document stands for no file, or its format is only a variant that cannot be saved.
const FileFormat* fileFormatOf(const Document& document);

/// The folder that a path on disk stands for, and its format; null if the path is a file of its own.
std::pair<const FileFormat*, QString> folderFormatOf(const QString& path);

} // namespace netloupe
