#pragma once

#include "io/core/Format.h"

namespace netloupe {

/// A package in a zip archive, at its top or inside one folder.
Format nnpackageFormat();

class ZipArchive;

/// The folder around the package in an archive, with its slash; else empty.
QString packageWrapperIn(const ZipArchive& archive);

/// Null if the archive holds no package.
FolderPtr packageFolderInZip(const BytesPtr& bytes);

/// The root of the package that a folder, its `metadata` folder or its MANIFEST belongs to; else empty.
QString packageRootOf(const QString& path);

/// Throws Error only if the MANIFEST cannot be used. A model that cannot be read is a problem of the
/// document, and keeps its place as a model with an empty graph.
void readPackage(const FolderPtr& root, const Progress& progress, Document& document);

} // namespace netloupe
