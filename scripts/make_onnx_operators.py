#!/usr/bin/env python3
"""Lists the names of ONNX's operators, operands and attributes in io/formats/onnx/operators.tsv. It needs onnx."""

from pathlib import Path
from typing import Any

import onnx

FAMILIES = {
    "Layer": "Attention Conv ConvInteger ConvTranspose DeformConv Einsum GRU Gemm LSTM LinearClassifier "
    "LinearRegressor MatMul MatMulInteger QLinearConv QLinearMatMul RNN SVMClassifier SVMRegressor "
    "TreeEnsemble TreeEnsembleClassifier TreeEnsembleRegressor",
    "Activation": "Celu Clip Elu Gelu HardSigmoid HardSwish Hardmax LeakyRelu LogSoftmax Mish PRelu Relu "
    "Selu Shrink Sigmoid Softmax Softplus Softsign Swish Tanh ThresholdedRelu",
    "Pool": "AveragePool GlobalAveragePool GlobalLpPool GlobalMaxPool LpPool MaxPool MaxRoiPool MaxUnpool "
    "RoiAlign",
    "Normalization": "BatchNormalization Dropout GroupNormalization InstanceNormalization LRN "
    "LayerNormalization LpNormalization MeanVarianceNormalization Normalizer RMSNormalization Scaler",
    "Shape": "Col2Im DepthToSpace Expand Flatten Identity Reshape Shape Size SpaceToDepth Squeeze Tile "
    "Transpose Unsqueeze",
    "Data": "Cast CastLike CenterCropPad Compress Concat Constant ConstantOfShape EyeLike Gather "
    "GatherElements GatherND GridSample NonZero OneHot Pad Range Resize ReverseSequence Scatter "
    "ScatterElements ScatterND Slice Split TensorScatter TopK Trilu Unique Upsample Where",
    "Quantization": "DequantizeLinear DynamicQuantizeLinear QuantizeLinear",
    "Control": "If Loop Scan SequenceMap",
    "Arithmetic": "Abs Acos Acosh Add And ArgMax ArgMin Asin Asinh Atan Atanh BitShift BitwiseAnd BitwiseNot "
    "BitwiseOr BitwiseXor Ceil Cos Cosh CumSum Div Equal Erf Exp Floor Greater GreaterOrEqual IsInf IsNaN "
    "Less LessOrEqual Log Max Mean Min Mod Mul Neg Not Or Pow Reciprocal ReduceL1 ReduceL2 ReduceLogSum "
    "ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum ReduceSumSquare Round Sign Sin Sinh "
    "Sqrt Sub Sum Tan Xor",
}


def attribute_text(attribute: Any) -> str:
    text = f"{attribute.name}:{int(attribute.type)}"
    if not attribute.default_value.name:
        return text
    default = onnx.helper.get_attribute_value(attribute.default_value)
    items = default if isinstance(default, list) else [default]
    return (
        text + "=" + ",".join(item.decode() if isinstance(item, bytes) else f"{item:.7g}" for item in items)
    )


def main() -> None:
    family_of = {name: family for family, names in FAMILIES.items() for name in names.split()}
    lines = [
        "# Made by scripts/make_onnx_operators.py: domain, operator, first opset, family, inputs, outputs, "
        "attributes as NAME:KIND[=DEFAULT]"
    ]
    last: list[str] = []
    schemas = onnx.defs.get_all_schemas_with_history()
    for schema in sorted(schemas, key=lambda each: (each.domain, each.name, each.since_version)):
        row = [
            schema.domain,
            schema.name,
            family_of.get(schema.name, "Other"),
            " ".join(operand.name.replace(" ", "_") for operand in schema.inputs),
            " ".join(operand.name.replace(" ", "_") for operand in schema.outputs),
            " ".join(attribute_text(attribute) for _, attribute in sorted(schema.attributes.items())),
        ]
        if row != last and "preview" not in schema.domain:
            lines.append("\t".join([*row[:2], str(schema.since_version), *row[2:]]))
        last = row
    (Path(__file__).parents[1] / "io/formats/onnx/operators.tsv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
