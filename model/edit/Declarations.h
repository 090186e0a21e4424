#pragma once

#include "model/edit/Revision.h"

// The types and shapes that a file need not declare, as the library that runs the model infers them.
namespace netloupe {

/// Whether withInferredShapes() has anything to find. It reads nothing.
bool lacksShapes(const Document& document);

/// A copy in which the main graph's values have the types and shapes that the file leaves out, at the same
/// places. It is for showing and counting only. What cannot be inferred stays unknown.
DocumentPtr withInferredShapes(const Revision& revision, const EditSupport& support,
                               const Progress& progress = {});

/// The same also where all shapes are declared, with what the library objects to among its problems.
DocumentPtr checkedByLibrary(const Revision& revision, const EditSupport& support,
                             const Progress& progress = {});
/// Whether a library runs the document's model.
bool hasLibrary(const Document& document);

/// What is inferred for each value of the main graph, given what is declared. Throws Error with the reason
/// for which the library rejects the model.
std::vector<Value> inferredValues(const Model& model, const ModelOrigin& origin, const EditSupport& support,
                                  const Progress& progress = {});

/// Why the library fails to run the model with zeros for its inputs and weights; empty if it runs, or is too
/// large or could loop for too long to try.
QString failureOnZeros(const Model& model, const ModelOrigin& origin, const EditSupport& support);

bool isDeclared(const Value& value);
bool hasSameDeclaration(const Value& first, const Value& second);
/// Takes the type and the shape of `from`, which may be unknown.
void copyDeclaration(const Value& from, Value& to);
void forgetDeclaration(Value& value);
/// An open dimension without a name gets the one that it had.
void keepDimensionNames(const QStringList& earlier, Value& value);

} // namespace netloupe
