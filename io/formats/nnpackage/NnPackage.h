#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// A package as a folder, or in a zip archive at its top or inside one folder. Reading fails only if the
/// MANIFEST cannot be used: a model that cannot be read is a problem of the document, and keeps its place as
/// a model with an empty graph.
const FileFormat& nnpackageFormat();

class ZipArchive;

/// The folder around the package in an archive, with its slash; else empty.
QString packageWrapperIn(const ZipArchive& archive);

/// Null if the archive holds no package.
FolderPtr packageFolderIn(const std::shared_ptr<const ZipArchive>& archive);

/// The root of the package that a folder, its `metadata` folder or its MANIFEST belongs to; else empty.
QString packageRootOf(const QString& path);

} // namespace netloupe
