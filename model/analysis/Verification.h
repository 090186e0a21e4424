#pragma once

#include "model/document/Document.h"

// Checks that hold for every format. They look at descriptors only.
namespace netloupe {

/// What is wrong with the document's graphs, by themselves and by their runtime's rules, and with the wiring
/// of its package.
std::vector<Problem> structuralProblems(const Document& document);

/// Only the wiring. Warnings are for what runs here but ONE's runtime, onert, would refuse.
std::vector<Problem> packageProblems(const Document& document);

/// `m:s:o`
QString toText(const PackagePort& port);

} // namespace netloupe
