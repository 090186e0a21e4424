#pragma once

#include "model/core/Bytes.h"

namespace netloupe {

class ModelEditor;
class RuntimeRules;
struct Model;
struct ModelOrigin;
enum class Target : std::uint8_t;

/// A model in its own format, for a library that runs it.
struct EncodedModel {
    BytesPtr bytes;
    /// Where the files are that it refers to. All of them lie inside.
    QString folder;
};

/// The conventions that a network follows. The facts of each operator come with its nodes. A dialect lives as
/// long as the program; one that is only viewed needs no more than its channel order.
struct Dialect {
    /// Whose definitions of the operators hold, and so what can run them.
    enum class Engine : std::uint8_t { None, Interpreter, OnnxRuntime };

    bool putsChannelsFirst = false;
    Engine engine = Engine::None;
    /// Its files do not number their values, so these are in the order in which a reader meets them.
    bool joinsValuesByName = false;
    /// An input's axes can be left open under a name.
    bool hasSymbolicDimensions = false;
    /// Of its files inside a package, without the dot; empty if no package can hold it.
    QString packagedExtension;
    /// What edits keep to, if anything.
    const RuntimeRules& (*rules)() = nullptr;
    /// The rules are another runtime's than the one that its files are for, so only its biases are held to
    /// them.
    bool borrowsRules = false;
    /// What each target takes; null where none takes such models.
    const RuntimeRules& (*targetRules)(Target) = nullptr;
    /// Null where models cannot be edited.
    const ModelEditor* editor = nullptr;
    /// Set where a library runs the models: encodes a changed copy of one. Throws Error.
    EncodedModel (*encode)(const Model&, const ModelOrigin&) = nullptr;
};

} // namespace netloupe
