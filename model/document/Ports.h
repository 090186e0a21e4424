#pragma once

#include "model/document/Document.h"

namespace netloupe {

/// An input or output of what a document runs.
struct Port {
    Place place;
    /// Its name in the model's signature, if any.
    QString alias;
    Value value;
    bool isOutput = false;
};

struct Ports {
    std::vector<Port> inputs;
    std::vector<Port> outputs;
};

/// Whether the document is a network, or a package with a model. An engine may still lack for it.
bool holdsNetwork(const Document& document);

/// Whether it shows a network that no engine takes.
bool isOnlyViewed(const Document& document);
QString onlyViewedText();

/// Whether it has several networks that nothing wires together. Each runs once its blob is opened.
bool isBundleOfModels(const Document& document);

/// A package's own ports; else those of the graph of `signature`, or of the main graph when that is empty.
/// They come in the graph's order. Throws Error if there is nothing to run or no such signature.
Ports portsOf(const Document& document, const QString& signature = {});

/// Inputs that have a default value. They are not among the ports, and an override gives them another.
std::vector<Port> defaultedInputsOf(const Document& document);

/// Throws Error with the first fault of a package that is wired wrongly or lacks a model, and for a bundle of
/// models.
void checkWiring(const Document& document);

/// The node of this name, or that computes the value of this key, or of this index in the main graph.
std::optional<Place> findNode(const Document& document, const QString& text);

/// The index of the graph that `signature` names, and 0 when it is empty. Throws Error if there is none.
int entryGraph(const Model& model, const QString& signature);

/// Whether the shape differs from the declared one only where that is open.
bool fitsDeclaration(const Shape& shape, const Value& declared);

} // namespace netloupe
