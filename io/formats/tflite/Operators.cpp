#include "io/formats/tflite/Operators.h"

#include "io/formats/tflite/Schemas.h"

#include <QHash>

namespace netloupe {
namespace {

struct OperatorFacts {
    const char* operators;
    OperatorFamily family;
    const char* inputs = "input";
    /// Only where the table is not named after the operator.
    const char* options = nullptr;
    const char* outputs = "";
};

constexpr const char* lstmInputs =
    "input input_to_input_weights input_to_forget_weights input_to_cell_weights input_to_output_weights "
    "recurrent_to_input_weights recurrent_to_forget_weights recurrent_to_cell_weights "
    "recurrent_to_output_weights cell_to_input_weights cell_to_forget_weights cell_to_output_weights "
    "input_gate_bias forget_gate_bias cell_gate_bias output_gate_bias projection_weights projection_bias "
    "output_state cell_state input_layer_norm forget_layer_norm cell_layer_norm output_layer_norm";

std::span<const OperatorFacts> operatorFacts()
{
    using enum OperatorFamily;
    static constexpr OperatorFacts facts[] = {
        {"CONV_2D DEPTHWISE_CONV_2D CONV_3D", Layer, "input filter bias"},
        {"TRANSPOSE_CONV", Layer, "output_shape filter input bias"},
        {"CONV_3D_TRANSPOSE", Layer, "output_shape filter input bias", "Conv3D"},
        {"FULLY_CONNECTED", Layer, "input weights bias"},
        {"BATCH_MATMUL STABLEHLO_DOT_GENERAL STABLEHLO_CONVOLUTION", Layer, "a b"},
        {"LSTM UNIDIRECTIONAL_SEQUENCE_LSTM", Layer, lstmInputs},
        {"RNN", Layer, "input weights recurrent_weights bias state"},
        {"UNIDIRECTIONAL_SEQUENCE_RNN", Layer, "input weights recurrent_weights bias state", "SequenceRNN"},
        {"BIDIRECTIONAL_SEQUENCE_LSTM BIDIRECTIONAL_SEQUENCE_RNN", Layer},
        {"SVDF", Layer, "input feature_weights time_weights bias state"},
        {"GRU", Layer, "input weights bias recurrent_weights recurrent_bias state"},
        {"BCQ_FULLY_CONNECTED", Layer, "input scales binary bias clusters"},
        {"ATTENTION", Layer, "input wq wk wv wo cos sin mask k_cache v_cache position"},

        {"RELU RELU6 RELU_N1_TO_1 RELU_0_TO_1 LEAKY_RELU ELU GELU HARD_SWISH LOGISTIC TANH SOFTMAX "
         "LOG_SOFTMAX "
         "STABLEHLO_LOGISTIC STABLEHLO_TANH",
         Activation},
        {"PRELU", Activation, "input alpha"},

        {"AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D", Pool, "input", "Pool2D"},
        {"MEAN SUM REDUCE_PROD REDUCE_MAX REDUCE_MIN REDUCE_ANY REDUCE_ALL", Pool, "input axes", "Reducer"},
        {"REDUCE_WINDOW STABLEHLO_REDUCE STABLEHLO_REDUCE_WINDOW", Pool},

        {"L2_NORMALIZATION", Normalization, "input", "L2Norm"},
        {"LOCAL_RESPONSE_NORMALIZATION", Normalization},
        {"INSTANCE_NORM RMS_NORM", Normalization, "input gamma beta"},

        {"ADD SUB MUL DIV POW FLOOR_DIV FLOOR_MOD MAXIMUM MINIMUM SQUARED_DIFFERENCE ATAN2 EQUAL NOT_EQUAL "
         "LESS "
         "LESS_EQUAL GREATER GREATER_EQUAL LOGICAL_AND LOGICAL_OR BITWISE_XOR RIGHT_SHIFT STABLEHLO_ADD "
         "STABLEHLO_SUBTRACT STABLEHLO_MULTIPLY STABLEHLO_DIVIDE STABLEHLO_MAXIMUM STABLEHLO_MINIMUM "
         "STABLEHLO_POWER STABLEHLO_REMAINDER STABLEHLO_AND STABLEHLO_OR STABLEHLO_COMPARE",
         Arithmetic, "a b"},
        {"ABS NEG SIGN EXP LOG SQRT RSQRT SQUARE SIN COS FLOOR CEIL ROUND LOGICAL_NOT REAL IMAG COMPLEX_ABS "
         "STABLEHLO_ABS STABLEHLO_NEGATE STABLEHLO_EXPONENTIAL STABLEHLO_LOG STABLEHLO_RSQRT "
         "STABLEHLO_COSINE "
         "STABLEHLO_FLOOR STABLEHLO_CBRT",
         Arithmetic},
        {"ADD_N", Arithmetic, ""},
        {"ARG_MAX ARG_MIN CUMSUM", Arithmetic, "input axis"},
        {"RFFT2D", Arithmetic, "input fft_length"},
        {"ROPE", Arithmetic, "input sin cos"},
        {"SEGMENT_SUM UNSORTED_SEGMENT_SUM UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN",
         Arithmetic, "input segment_ids segment_count"},

        {"RESHAPE BROADCAST_TO", OperatorFamily::Shape, "input shape"},
        {"SQUEEZE SHAPE RANK SPACE_TO_DEPTH DEPTH_TO_SPACE STABLEHLO_RESHAPE STABLEHLO_TRANSPOSE "
         "STABLEHLO_BROADCAST_IN_DIM",
         OperatorFamily::Shape},
        {"EXPAND_DIMS", OperatorFamily::Shape, "input axis"},
        {"TRANSPOSE", OperatorFamily::Shape, "input permutation"},
        {"BROADCAST_ARGS", OperatorFamily::Shape, "a b"},
        {"SPACE_TO_BATCH_ND", OperatorFamily::Shape, "input block_shape paddings"},
        {"BATCH_TO_SPACE_ND", OperatorFamily::Shape, "input block_shape crops"},

        {"CONCATENATION PACK STABLEHLO_CONCATENATE", Data, ""},
        {"UNPACK ZEROS_LIKE WHERE UNIQUE MATRIX_DIAG DENSIFY STABLEHLO_SLICE STABLEHLO_PAD STABLEHLO_GATHER "
         "STABLEHLO_SCATTER",
         Data},
        {"SPLIT", Data, "axis input"},
        {"SPLIT_V", Data, "input sizes axis"},
        {"SLICE", Data, "input begin size"},
        {"STRIDED_SLICE", Data, "input begin end strides"},
        {"PAD PADV2 MIRROR_PAD", Data, "input paddings value"},
        {"GATHER GATHER_ND", Data, "input indices"},
        {"BCQ_GATHER", Data, "scales binary indices clusters"},
        {"EMBEDDING_LOOKUP", Data, "indices table"},
        {"SCATTER_ND", Data, "indices updates shape"},
        {"DYNAMIC_UPDATE_SLICE", Data, "input update start"},
        {"TILE", Data, "input multiples"},
        {"REVERSE_V2", Data, "input axes"},
        {"REVERSE_SEQUENCE", Data, "input lengths"},
        {"RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", Data, "input size"},
        {"SELECT SELECT_V2 STABLEHLO_SELECT", Data, "condition then else"},
        {"FILL", Data, "shape value"},
        {"RANGE", Data, "start limit delta"},
        {"ONE_HOT", Data, "indices depth on_value off_value"},
        {"SPARSE_TO_DENSE", Data, "indices shape values default_value"},
        {"MATRIX_SET_DIAG", Data, "input diagonal"},
        {"TOPK_V2", Data, "input k", nullptr, "values indices"},
        {"RANDOM_UNIFORM RANDOM_STANDARD_NORMAL", Data, "shape", "Random"},
        {"MULTINOMIAL", Data, "logits count", "Random"},
        {"NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5", Data,
         "boxes scores max_count iou_threshold score_threshold sigma"},

        {"QUANTIZE DEQUANTIZE FAKE_QUANT CAST BITCAST STABLEHLO_CONVERT", OperatorFamily::Quantization},

        {"IF", Control, "condition"},
        {"WHILE CALL CALL_ONCE RUN_MODEL VAR_HANDLE HASHTABLE STABLEHLO_WHILE STABLEHLO_CASE "
         "STABLEHLO_COMPOSITE",
         Control, ""},
        {"READ_VARIABLE ASSIGN_VARIABLE", Control, "variable value"},
        {"HASHTABLE_FIND HASHTABLE_IMPORT HASHTABLE_SIZE", Control, "table keys values"},
    };
    return facts;
}

QStringList wordsOf(const char* text)
{
    return QString::fromLatin1(text).split(' ', Qt::SkipEmptyParts);
}

const OperatorFacts* factsOfOperator(const QString& name)
{
    static const auto byName = [] {
        QHash<QString, const OperatorFacts*> all;
        for (const OperatorFacts& facts : operatorFacts()) {
            for (const QString& each : wordsOf(facts.operators))
                all.insert(each, &facts);
        }
        return all;
    }();
    return byName.value(name);
}

const FlatType* optionsNamed(const FlatSchema& schema, QString stem)
{
    const QString name = stem.remove('_') + "Options";
    for (const char* options : {"BuiltinOptions", "BuiltinOptions2"}) {
        for (const auto& [tag, member] : schema.enumeration(options).members) {
            if (member.name.compare(name, Qt::CaseInsensitive) == 0)
                return member.table;
        }
    }
    return nullptr;
}

std::int64_t builtinNumber(const FlatTable& code, OperatorSet format)
{
    constexpr int seeWideField = 127;
    const std::int64_t narrow = code.integer("deprecated_builtin_code");
    const std::int64_t wide = code.integer("builtin_code");
    // circle's own operators are negative, and its old files lack the wide field, which then reads as 0.
    if (format == OperatorSet::Circle && narrow != seeWideField && narrow != 0)
        return narrow;
    return format == OperatorSet::Circle ? wide : std::max(narrow, wide);
}

} // namespace

OperatorCode readOperatorCode(const FlatTable& code, OperatorSet format)
{
    return builtinOperatorCode(builtinNumber(code, format), format, code);
}

OperatorCode builtinOperatorCode(std::int64_t number, OperatorSet format, const FlatTable& code)
{
    const FlatSchema& schema = schemaOf(format);

    const FlatEnum::Member* builtin = schema.enumeration("BuiltinOperator").find(number);
    Operator op{.name = builtin ? builtin->name : "BUILTIN_" + QString::number(number),
                .version = code ? int(code.integer("version")) : 1};
    const FlatType* options = nullptr;
    if (op.name == "CUSTOM") {
        op.family = OperatorFamily::Custom;
        if (code.has("custom_code"))
            op.name = code.text("custom_code");
    } else {
        const OperatorFacts* facts = factsOfOperator(op.name);
        options = optionsNamed(schema, facts && facts->options ? QString(facts->options) : op.name);
        if (facts) {
            op.family = facts->family;
            op.inputNames = wordsOf(facts->inputs);
            op.outputNames = wordsOf(facts->outputs);
        }
    }
    return {std::make_shared<const Operator>(std::move(op)), options, builtin == nullptr};
}

} // namespace netloupe
