#pragma once

#include "io/core/FileFormat.h"
#include "io/core/SaveRequest.h"
#include "io/formats/popef/library/Input.h"
#include "io/formats/popef/library/Types.h"

// PopEF files as documents, through the library in io/formats/popef/library.
namespace netloupe {

const FileFormat& popefFormat();

/// Unknown for a number that the format does not define; the unspecified F8 is shown as its bytes.
ElementType elementTypeOfPopef(popef::DataType type);
std::optional<popef::DataType> popefTypeOf(ElementType type);
popef::DataType requiredPopefType(ElementType type);

popef::InputPtr popefInput(const BytesPtr& bytes, const Progress& progress = {});

/// A metadata blob as a graph: input anchors, the load, main and save programs, output anchors.
Model modelOfMetadata(const popef::Metadata& metadata);
popef::Metadata metadataOfModel(const Model& model);

std::unique_ptr<ContainerEditor> popefEditor(Document& document, EntryChanges& changes);
QStringList popefLosses(const SaveRequest& request);
void savePopef(const SaveRequest& request, OutputFile& file);

} // namespace netloupe
