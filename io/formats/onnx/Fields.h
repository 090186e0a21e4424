#pragma once

#include <cstdint>

// The numbers of the fields of ONNX's messages that Netloupe understands. All others pass through a save.
namespace netloupe::onnx {

struct ModelField {
    enum : std::uint8_t {
        IrVersion = 1,
        ProducerName,
        ProducerVersion,
        Domain,
        Version,
        Doc,
        Graph,
        Opset,
        Metadata = 14,
        TrainingInfo = 20,
        Function = 25
    };
};
struct GraphField {
    enum : std::uint8_t {
        Node = 1,
        Name,
        Initializer = 5,
        Doc = 10,
        Input,
        Output,
        ValueInfo,
        Annotation,
        SparseInitializer
    };
};
struct FunctionField {
    enum : std::uint8_t {
        Name = 1,
        Input = 4,
        Output,
        Node = 7,
        Opset = 9,
        Domain,
        DefaultAttribute,
        ValueInfo,
        Overload
    };
};
struct NodeField {
    enum : std::uint8_t { Input = 1, Output, Name, Operator, Attribute, Doc, Domain, Overload, Metadata };
};
struct AttributeField {
    enum : std::uint8_t {
        Name = 1,
        Float,
        Int,
        String,
        Tensor,
        Graph,
        Floats,
        Ints,
        Strings,
        Tensors,
        Graphs,
        Doc = 13,
        Type,
        Types,
        Kind = 20,
        Reference,
        Sparse,
        Sparses
    };
};
/// The values of AttributeField::Kind.
enum class AttributeKind : std::uint8_t {
    Unknown,
    Float,
    Int,
    String,
    Tensor,
    Graph,
    Floats,
    Ints,
    Strings,
    Tensors,
    Graphs,
    Sparse,
    Sparses,
    Type,
    Types
};
struct ValueInfoField {
    enum : std::uint8_t { Name = 1, Type, Doc, Metadata };
};
struct TensorField {
    enum : std::uint8_t {
        Dims = 1,
        Type,
        Segment,
        Floats,
        Int32s,
        Strings,
        Int64s,
        Name,
        Raw,
        Doubles,
        UInt64s,
        Doc,
        External,
        Location
    };
};
struct SparseField {
    enum : std::uint8_t { Values = 1, Indices, Dims };
};
struct TypeField {
    enum : std::uint8_t { Tensor = 1, Sequence = 4, Map, Denotation, Opaque, Sparse, Optional };
};
/// Of the messages inside a type: a tensor's, a sequence's, a map's (its key, then its value).
struct TypePartField {
    enum : std::uint8_t { Element = 1, Shape, MapValue = 2 };
};
struct DimensionField {
    enum : std::uint8_t { Size = 1, Symbol };
};
/// Metadata, an opset's domain and version, a setting of external data, a quantisation annotation.
struct PairField {
    enum : std::uint8_t { Key = 1, Value };
};
constexpr std::uint32_t shapeDimensionField = 1;

} // namespace netloupe::onnx
