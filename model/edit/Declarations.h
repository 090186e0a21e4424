#pragma once

#include "model/edit/Revision.h"

// The types and shapes that a file need not declare, as the library that runs the model infers them.
namespace netloupe {

/// Whether withInferredShapes() has anything to find. It reads nothing.
bool lacksShapes(const Document& document);

/// A copy in which the main graph's values have the types and shapes that the file leaves out, at the same
/// places. It is for showing and counting only. Gives the document itself if they cannot be inferred.
DocumentPtr withInferredShapes(const Revision& revision, const EditSupport& support,
                               const Progress& progress = {});

/// What is inferred for each value of the main graph, given what is declared. Throws Error with the reason
/// for which the library rejects the model.
std::vector<Value> inferredValues(const Model& model, const ModelOrigin& origin, const EditSupport& support,
                                  const Progress& progress = {});

bool isDeclared(const Value& value);
bool hasSameDeclaration(const Value& first, const Value& second);
/// Takes the type and the shape of `from`, which may be unknown.
void copyDeclaration(const Value& from, Value& to);
void forgetDeclaration(Value& value);

} // namespace netloupe
