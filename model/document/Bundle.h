#pragma once

#include "model/document/Ports.h"

namespace netloupe {

/// Which tensor of a file belongs to which input or output.
struct BundleBinding {
    /// One for each port; null where the file has nothing for it.
    Entries entries;
    /// The keys of the tensors that belong to none.
    QStringList unused;
    /// The tensors that are named like inputs with a default.
    std::vector<std::pair<Port, EntryPtr>> defaulted;
};

/// Binds by key, else by signature name, and ONE's layouts and ONNX's test data by position. A file's only
/// tensor goes to an only port, whatever its name.
BundleBinding bindBundle(const Document& bundle, std::span<const Port> ports,
                         std::span<const Port> defaulted = {});

/// The port that `name` stands for, by key, signature name or tensor name.
std::optional<std::size_t> portNamed(std::span<const Port> ports, const QString& name);

/// The input that `name` stands for, or the one at `position` when that is empty. Throws Error if there is
/// none.
std::size_t inputPortFor(std::span<const Port> inputs, const QString& name, std::size_t position);

/// The files of a package's own test case, or else the path of a bundle that holds both sides.
struct TestCase {
    EntryPtr inputs;
    EntryPtr expectation;
    QString path;
};

std::optional<TestCase> testCaseOf(const Document& document);

} // namespace netloupe
