#pragma once

#include "model/document/Document.h"

#include <chrono>
#include <map>

// ONNX Runtime, which is loaded when first needed. Failures throw an Error with its own words.
namespace netloupe::ort {

/// Why it cannot be used and how to get it; empty if it can. It does not load the library.
QString missingReason();

class Session {
public:
    struct Options {
        /// 0 for one on each core.
        int threads = 0;
        /// The first run is timed node by node.
        bool profiles = false;
        /// Computes what depends on constants only, which tells more shapes.
        bool foldsConstants = false;
        /// Fuses nodes and changes layouts, as it does by default in other programs.
        bool optimizes = false;
    };

    virtual ~Session() = default;

    /// The model's outputs, with the types and shapes that were inferred for them.
    virtual std::vector<Value> outputs() const = 0;
    /// Gives the named outputs, in order. A sequence of like tensors or of maps is stacked along a first
    /// axis, and one of unlike tensors is an unlikeSequence(). A map gives its values in the order of its
    /// sorted keys.
    virtual std::vector<Tensor> run(const std::map<QString, Tensor>& inputs, const QStringList& outputs) = 0;
    /// By node name, for the runs so far. Later ones are not timed.
    virtual std::map<QString, std::chrono::nanoseconds> endProfile() = 0;
};

/// Unless it optimises, no node is fused with another, so every value is computed as the file says.
std::unique_ptr<Session> openSession(const EncodedModel& model, const Session::Options& options);

} // namespace netloupe::ort
