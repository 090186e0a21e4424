#include "model/analysis/OperatorNotes.h"

#include "model/core/Text.h"

#include <QStringList>

namespace netloupe {
namespace {

struct OperatorNote {
    /// In lower case without `_`, so that one name serves all formats; spelled exactly where formats
    /// disagree.
    const char* names;
    const char* text;
};

// clang-format off
constexpr OperatorNote operatorNotes[] = {
    {"abs", QT_TRANSLATE_NOOP("Tr", "Takes the magnitude of each element.")},
    {"add", QT_TRANSLATE_NOOP("Tr", "Adds two tensors element by element, repeating axes of size 1 as needed.")},
    {"addn Sum", QT_TRANSLATE_NOOP("Tr", "Adds any number of tensors element by element.")},
    {"and logicaland", QT_TRANSLATE_NOOP("Tr", "True where both inputs are true.")},
    {"argmax", QT_TRANSLATE_NOOP("Tr", "Gives the position of the largest value along an axis.")},
    {"argmin", QT_TRANSLATE_NOOP("Tr", "Gives the position of the smallest value along an axis.")},
    {"assignvariable", QT_TRANSLATE_NOOP("Tr", "Stores a value in a variable that lasts from one run to the next.")},
    {"attention multiheadattention groupqueryattention", QT_TRANSLATE_NOOP("Tr", "Mixes the values by how well each query matches each key.")},
    {"averagepool2d averagepool", QT_TRANSLATE_NOOP("Tr", "Slides a window over the input and keeps the mean of each.")},
    {"batchmatmul matmul", QT_TRANSLATE_NOOP("Tr", "Multiplies the matrices in the last two axes; the other axes are a batch.")},
    {"batchnormalization", QT_TRANSLATE_NOOP("Tr", "Scales and shifts each channel by a mean and a variance that training fixed.")},
    {"batchtospacend", QT_TRANSLATE_NOOP("Tr", "Moves parts of the batch back into height and width, as after a dilated convolution.")},
    {"bidirectionalsequencelstm", QT_TRANSLATE_NOOP("Tr", "Runs one LSTM forwards and another backwards over a sequence.")},
    {"broadcastto expand", QT_TRANSLATE_NOOP("Tr", "Repeats axes of size 1 to reach a given shape.")},
    {"callonce", QT_TRANSLATE_NOOP("Tr", "Runs a subgraph on the first run only, usually to set variables.")},
    {"cast castlike", QT_TRANSLATE_NOOP("Tr", "Converts each element to another type.")},
    {"ceil", QT_TRANSLATE_NOOP("Tr", "Rounds each element up.")},
    {"clip", QT_TRANSLATE_NOOP("Tr", "Holds each element between a lowest and a highest value.")},
    {"concatenation concat", QT_TRANSLATE_NOOP("Tr", "Joins tensors along an existing axis.")},
    {"constant", QT_TRANSLATE_NOOP("Tr", "Gives a fixed tensor.")},
    {"constantofshape fill", QT_TRANSLATE_NOOP("Tr", "Makes a tensor of a given shape, filled with one value.")},
    {"conv2d conv conv3d fusedconv", QT_TRANSLATE_NOOP("Tr", "Slides each filter over the input and sums the products, which gives one output channel for each filter.")},
    {"convinteger qlinearconv", QT_TRANSLATE_NOOP("Tr", "A convolution of quantised integers.")},
    {"cos", QT_TRANSLATE_NOOP("Tr", "Takes the cosine of each element.")},
    {"cumsum", QT_TRANSLATE_NOOP("Tr", "Gives the running sum along an axis.")},
    {"densify", QT_TRANSLATE_NOOP("Tr", "Expands a sparse constant into a dense one.")},
    {"depthtospace", QT_TRANSLATE_NOOP("Tr", "Moves blocks of channels into height and width, which enlarges the picture.")},
    {"depthwiseconv2d", QT_TRANSLATE_NOOP("Tr", "Convolves each channel with filters of its own; channels do not mix.")},
    {"dequantize dequantizelinear", QT_TRANSLATE_NOOP("Tr", "Turns stored values into floats: scale × (stored − zero point). It also widens float16.")},
    {"div", QT_TRANSLATE_NOOP("Tr", "Divides element by element, repeating axes of size 1 as needed.")},
    {"dropout", QT_TRANSLATE_NOOP("Tr", "Zeroes elements at random during training; otherwise it passes its input on.")},
    {"dynamicquantizelinear", QT_TRANSLATE_NOOP("Tr", "Quantises to uint8 with a scale that it takes from the input's range.")},
    {"dynamicupdateslice", QT_TRANSLATE_NOOP("Tr", "Copies a tensor with one block replaced, as when a cache is extended.")},
    {"einsum", QT_TRANSLATE_NOOP("Tr", "Multiplies tensors and sums over axes, as its equation says.")},
    {"elu", QT_TRANSLATE_NOOP("Tr", "Keeps positive values, and bends negative ones to exp(x) − 1.")},
    {"embeddinglookup", QT_TRANSLATE_NOOP("Tr", "Picks one row of a table for each index.")},
    {"equal", QT_TRANSLATE_NOOP("Tr", "True where two tensors are equal.")},
    {"erf", QT_TRANSLATE_NOOP("Tr", "Applies the Gauss error function, usually as part of a GELU.")},
    {"exp", QT_TRANSLATE_NOOP("Tr", "Raises e to the power of each element.")},
    {"expanddims unsqueeze", QT_TRANSLATE_NOOP("Tr", "Inserts axes of size 1; the values stay as they are.")},
    {"flatten", QT_TRANSLATE_NOOP("Tr", "Reshapes to a matrix, joining the axes before and from a given one.")},
    {"floor", QT_TRANSLATE_NOOP("Tr", "Rounds each element down.")},
    {"floordiv", QT_TRANSLATE_NOOP("Tr", "Divides and rounds down.")},
    {"floormod mod", QT_TRANSLATE_NOOP("Tr", "Gives the remainder of a division.")},
    {"fullyconnected", QT_TRANSLATE_NOOP("Tr", "Multiplies each row of the input by a matrix of weights, and adds a bias.")},
    {"gather", QT_TRANSLATE_NOOP("Tr", "Picks slices along one axis by their indices.")},
    {"gatherelements", QT_TRANSLATE_NOOP("Tr", "Picks single elements along one axis by their indices.")},
    {"gathernd", QT_TRANSLATE_NOOP("Tr", "Picks elements or slices by lists of coordinates.")},
    {"gelu", QT_TRANSLATE_NOOP("Tr", "A smooth ReLU: x times the chance that a standard normal value is below x.")},
    {"gemm", QT_TRANSLATE_NOOP("Tr", "Computes alpha × A × B + beta × C, with either matrix transposed if asked.")},
    {"globalaveragepool", QT_TRANSLATE_NOOP("Tr", "Takes the mean of each channel over all positions.")},
    {"globalmaxpool", QT_TRANSLATE_NOOP("Tr", "Takes the largest value of each channel over all positions.")},
    {"greater", QT_TRANSLATE_NOOP("Tr", "True where the first input is above the second.")},
    {"greaterequal greaterorequal", QT_TRANSLATE_NOOP("Tr", "True where the first input is at least the second.")},
    {"groupnormalization", QT_TRANSLATE_NOOP("Tr", "Normalises groups of channels to mean 0 and variance 1, then scales and shifts them.")},
    {"gru", QT_TRANSLATE_NOOP("Tr", "A recurrent layer whose update and reset gates carry one state through a sequence.")},
    {"hardsigmoid", QT_TRANSLATE_NOOP("Tr", "A sigmoid made of straight lines: alpha × x + beta, held between 0 and 1.")},
    {"hardswish", QT_TRANSLATE_NOOP("Tr", "Computes x × ReLU6(x + 3) / 6, a cheap form of swish.")},
    {"identity", QT_TRANSLATE_NOOP("Tr", "Passes its input on.")},
    {"if", QT_TRANSLATE_NOOP("Tr", "Runs one of two subgraphs, as a condition says.")},
    {"instancenorm instancenormalization", QT_TRANSLATE_NOOP("Tr", "Normalises each channel of each sample over its positions, then scales and shifts it.")},
    {"l2normalization", QT_TRANSLATE_NOOP("Tr", "Scales each vector along the last axis to length 1.")},
    {"layernormalization", QT_TRANSLATE_NOOP("Tr", "Normalises the last axes to mean 0 and variance 1, then scales and shifts them.")},
    {"leakyrelu", QT_TRANSLATE_NOOP("Tr", "Keeps positive values, and multiplies negative ones by a small constant.")},
    {"less", QT_TRANSLATE_NOOP("Tr", "True where the first input is below the second.")},
    {"lessequal lessorequal", QT_TRANSLATE_NOOP("Tr", "True where the first input is at most the second.")},
    {"localresponsenormalization lrn", QT_TRANSLATE_NOOP("Tr", "Divides each value by a measure of its neighbouring channels.")},
    {"log", QT_TRANSLATE_NOOP("Tr", "Takes the natural logarithm of each element.")},
    {"logistic sigmoid", QT_TRANSLATE_NOOP("Tr", "Squeezes each element into 0 to 1: 1 / (1 + exp(−x)).")},
    {"logsoftmax", QT_TRANSLATE_NOOP("Tr", "Gives the logarithm of a softmax.")},
    {"loop while", QT_TRANSLATE_NOOP("Tr", "Runs a subgraph again and again while a condition holds, carrying values along.")},
    {"lstm unidirectionalsequencelstm", QT_TRANSLATE_NOOP("Tr", "A recurrent layer whose input, forget and output gates carry a cell state from step to step.")},
    {"matmulinteger qlinearmatmul matmulnbits", QT_TRANSLATE_NOOP("Tr", "A matrix product with quantised operands.")},
    {"maximum max", QT_TRANSLATE_NOOP("Tr", "Keeps the larger input, element by element.")},
    {"maxpool2d maxpool", QT_TRANSLATE_NOOP("Tr", "Slides a window over the input and keeps the largest value of each.")},
    {"mean reducemean", QT_TRANSLATE_NOOP("Tr", "Takes the mean over the given axes.")},
    {"Mean", QT_TRANSLATE_NOOP("Tr", "Takes the mean of several tensors, element by element.")},
    {"minimum min", QT_TRANSLATE_NOOP("Tr", "Keeps the smaller input, element by element.")},
    {"mirrorpad", QT_TRANSLATE_NOOP("Tr", "Adds a border that mirrors the values at the edge.")},
    {"mul", QT_TRANSLATE_NOOP("Tr", "Multiplies two tensors element by element, repeating axes of size 1 as needed.")},
    {"neg", QT_TRANSLATE_NOOP("Tr", "Changes the sign of each element.")},
    {"nonmaxsuppression nonmaxsuppressionv4 nonmaxsuppressionv5", QT_TRANSLATE_NOOP("Tr", "Keeps the best-scoring boxes, and drops those that overlap them too much.")},
    {"nonzero", QT_TRANSLATE_NOOP("Tr", "Lists the coordinates of the elements that are not zero.")},
    {"not logicalnot", QT_TRANSLATE_NOOP("Tr", "Turns true into false and false into true.")},
    {"notequal", QT_TRANSLATE_NOOP("Tr", "True where two tensors differ.")},
    {"onehot", QT_TRANSLATE_NOOP("Tr", "Turns each index into a vector that is set at that position only.")},
    {"or logicalor", QT_TRANSLATE_NOOP("Tr", "True where either input is true.")},
    {"pack", QT_TRANSLATE_NOOP("Tr", "Stacks tensors along a new axis.")},
    {"pad padv2", QT_TRANSLATE_NOOP("Tr", "Adds a border around a tensor, of zeros unless told otherwise.")},
    {"pow", QT_TRANSLATE_NOOP("Tr", "Raises each element to a power.")},
    {"prelu", QT_TRANSLATE_NOOP("Tr", "Keeps positive values, and multiplies negative ones by a learned slope.")},
    {"quantize quantizelinear", QT_TRANSLATE_NOOP("Tr", "Stores values as integers: round(x / scale) + zero point, held within the type's range.")},
    {"range", QT_TRANSLATE_NOOP("Tr", "Counts from a start to a limit in equal steps.")},
    {"readvariable", QT_TRANSLATE_NOOP("Tr", "Reads a variable that lasts from one run to the next.")},
    {"reciprocal", QT_TRANSLATE_NOOP("Tr", "Divides 1 by each element.")},
    {"reducemax", QT_TRANSLATE_NOOP("Tr", "Takes the largest value over the given axes.")},
    {"reducemin", QT_TRANSLATE_NOOP("Tr", "Takes the smallest value over the given axes.")},
    {"reduceprod", QT_TRANSLATE_NOOP("Tr", "Multiplies the values over the given axes.")},
    {"reducesum sum", QT_TRANSLATE_NOOP("Tr", "Adds the values over the given axes.")},
    {"relu", QT_TRANSLATE_NOOP("Tr", "Sets negative values to zero.")},
    {"relu6", QT_TRANSLATE_NOOP("Tr", "Holds each element between 0 and 6.")},
    {"reshape", QT_TRANSLATE_NOOP("Tr", "Gives the same values in the same order another shape.")},
    {"resize upsample", QT_TRANSLATE_NOOP("Tr", "Changes the size of axes by interpolating between the values.")},
    {"resizebilinear", QT_TRANSLATE_NOOP("Tr", "Changes height and width, blending the four nearest pixels.")},
    {"resizenearestneighbor", QT_TRANSLATE_NOOP("Tr", "Changes height and width, copying the nearest pixel.")},
    {"reversev2", QT_TRANSLATE_NOOP("Tr", "Reverses the order along the given axes.")},
    {"rmsnorm rmsnormalization simplifiedlayernormalization", QT_TRANSLATE_NOOP("Tr", "Divides the last axis by its root mean square, then scales it.")},
    {"rnn unidirectionalsequencernn", QT_TRANSLATE_NOOP("Tr", "A plain recurrent layer: each step mixes the input with the last state.")},
    {"rope rotaryembedding", QT_TRANSLATE_NOOP("Tr", "Rotates pairs of features by an angle that tells their position.")},
    {"round", QT_TRANSLATE_NOOP("Tr", "Rounds each element to the nearest whole number, and halves to even.")},
    {"rsqrt", QT_TRANSLATE_NOOP("Tr", "Divides 1 by the square root of each element.")},
    {"scan", QT_TRANSLATE_NOOP("Tr", "Runs a subgraph for each slice of a sequence, carrying values along.")},
    {"scatternd", QT_TRANSLATE_NOOP("Tr", "Writes values at given coordinates.")},
    {"select selectv2 Where", QT_TRANSLATE_NOOP("Tr", "Takes each element from one of two tensors, as a condition says.")},
    {"shape", QT_TRANSLATE_NOOP("Tr", "Gives the sizes of a tensor's axes as a vector.")},
    {"sin", QT_TRANSLATE_NOOP("Tr", "Takes the sine of each element.")},
    {"slice", QT_TRANSLATE_NOOP("Tr", "Cuts a block out of a tensor.")},
    {"softmax", QT_TRANSLATE_NOOP("Tr", "Turns scores along an axis into shares that add up to 1.")},
    {"softplus", QT_TRANSLATE_NOOP("Tr", "A smooth ReLU: log(1 + exp(x)).")},
    {"spacetobatchnd", QT_TRANSLATE_NOOP("Tr", "Moves blocks of height and width into the batch, as before a dilated convolution.")},
    {"spacetodepth", QT_TRANSLATE_NOOP("Tr", "Moves blocks of height and width into the channels.")},
    {"split splitv", QT_TRANSLATE_NOOP("Tr", "Cuts a tensor into several along one axis.")},
    {"sqrt", QT_TRANSLATE_NOOP("Tr", "Takes the square root of each element.")},
    {"square", QT_TRANSLATE_NOOP("Tr", "Squares each element.")},
    {"squareddifference", QT_TRANSLATE_NOOP("Tr", "Computes (a − b)², element by element.")},
    {"squeeze", QT_TRANSLATE_NOOP("Tr", "Removes axes of size 1; the values stay as they are.")},
    {"stablehlocomposite", QT_TRANSLATE_NOOP("Tr", "A named operation, with a subgraph that computes it where no kernel does.")},
    {"stridedslice", QT_TRANSLATE_NOOP("Tr", "Cuts out a block with a start, an end and a step for each axis.")},
    {"sub", QT_TRANSLATE_NOOP("Tr", "Subtracts element by element, repeating axes of size 1 as needed.")},
    {"svdf", QT_TRANSLATE_NOOP("Tr", "A low-rank layer that filters features, then a memory of their last steps.")},
    {"tanh", QT_TRANSLATE_NOOP("Tr", "Squeezes each element into −1 to 1.")},
    {"tflitedetectionpostprocess", QT_TRANSLATE_NOOP("Tr", "Decodes boxes from anchors and drops overlaps; it gives boxes, classes, scores and their count.")},
    {"tile", QT_TRANSLATE_NOOP("Tr", "Repeats a tensor along its axes.")},
    {"topk topkv2", QT_TRANSLATE_NOOP("Tr", "Gives the k largest values along an axis, and their positions.")},
    {"transpose", QT_TRANSLATE_NOOP("Tr", "Puts the axes in another order.")},
    {"transposeconv convtranspose", QT_TRANSLATE_NOOP("Tr", "Spreads each input value through the filters, which usually enlarges the picture.")},
    {"unpack", QT_TRANSLATE_NOOP("Tr", "Cuts a tensor into its slices along one axis, and drops that axis.")},
    {"varhandle", QT_TRANSLATE_NOOP("Tr", "Names a variable that lasts from one run to the next.")},
    {"where", QT_TRANSLATE_NOOP("Tr", "Lists the coordinates of the elements that are true.")},
};
// clang-format on

} // namespace

QString operatorNote(const QString& name)
{
    for (const QString& wanted : {name, name.toLower().remove('_')}) {
        for (const OperatorNote& note : operatorNotes) {
            if (QString::fromLatin1(note.names).split(' ').contains(wanted))
                return Tr::tr(note.text);
        }
    }
    return {};
}

} // namespace netloupe
