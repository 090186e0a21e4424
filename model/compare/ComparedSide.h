#pragma once

#include "model/run/Arithmetic.h"
#include "model/run/RunResult.h"

namespace netloupe {

/// One of the two things that are compared, as a list of tensors.
struct ComparedSide {
    enum class Kind : std::uint8_t { Tensors, Model, Run, Weights };

    struct Member {
        QString key;
        /// What else it is called: in its own graph, and in a signature.
        QStringList names;
        /// Its description; with values for a constant.
        Tensor tensor;
        /// Its values, in a file or a finished run.
        EntryPtr entry;
        /// In a model: the value, and the node that computes it, if any.
        Place place;
        Place node;
        /// Its position among the ports; -1 if it is none.
        int input = -1;
        int output = -1;
        bool isConstant = false;
    };

    /// The file's tensors and feeds, or only `entry` if that is set. It may read the file.
    static ComparedSide ofTensors(const DocumentPtr& document, const EntryPtr& entry = {});
    /// A model or package that is still to be run. Values inside loops and branches are left out.
    static ComparedSide ofModel(const DocumentPtr& document, const QString& signature = {});
    static ComparedSide ofRun(const DocumentPtr& document, const RunResult& run);
    /// The constants of all its graphs.
    static ComparedSide ofWeights(const DocumentPtr& document);

    /// Whether the document has weights to compare, but nothing to run.
    static bool hasOnlyWeights(const Document& document);

    bool runs() const { return kind == Kind::Model; }
    /// The other members only help to pair these.
    bool compares(const Member& member) const;
    /// -1 if there is none.
    int memberAt(const Place& value) const;
    /// By key, else by another of its names; -1 if there is none.
    int memberNamed(const QString& name) const;
    /// Null for a tensor that no node computes.
    const Node* nodeOf(const Member& member) const;
    /// The operator that computes it, or else what it is.
    QString originOf(const Member& member) const;

    Kind kind = Kind::Tensors;
    DocumentPtr document;
    QString signature;
    Arithmetic arithmetic = Arithmetic::Reference;
    /// For a model: the inputs, then each node's constants and outputs in the order of execution.
    std::vector<Member> members;
    std::vector<Place> nodes;
    /// Where a package wires an output to an input, both have the output's member.
    std::map<Place, int> memberByPlace;
};

} // namespace netloupe
