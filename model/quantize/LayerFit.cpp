#include "model/quantize/LayerFit.h"

#include "model/core/Parallel.h"
#include "model/quantize/Network.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace netloupe::quantize {
namespace {

using Eigen::Index;
using Matrix = Eigen::MatrixXf;
using Row = Eigen::RowVectorXf;
using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr float highestStep = 127;

float nearestStep(float steps)
{
    return std::nearbyint(std::clamp(steps, -highestStep, highestStep));
}

/// Some neighbouring inputs, whose errors can make up for each other. Its size bounds the time and memory.
struct InputBlock {
    Index first = 0;
    /// The weakest first, since they are rounded last.
    std::vector<Index> order;
    /// The lower Cholesky factor of their damped products, in that order. Empty if they never vary.
    Matrix factor;
};

/// The inputs of one group of channels, less their means.
struct GroupInputs {
    GroupInputs(const LayerMatrix& matrix, const LayerRows& rows, Index group)
    {
        const Eigen::Map<const RowMajor> all(rows.patches.data(), rows.count, matrix.groups * matrix.depth);
        fitting = all.block(0, group * matrix.depth, rows.count - rows.heldOut, matrix.depth);
        heldOut = all.block(fitting.rows(), group * matrix.depth, rows.heldOut, matrix.depth);
        means = matrix.bias.empty() ? Row(Row::Zero(matrix.depth)) : Row(fitting.colwise().mean());
        fitting.rowwise() -= means;
        heldOut.rowwise() -= means;
    }

    void factorBlocks(int threads)
    {
        constexpr Index maxBlockSize = 256;
        const Index depth = fitting.cols();
        const Index count = (depth - 1) / maxBlockSize + 1;
        // Few rows for many inputs would be fitted too closely.
        const float damping = 0.02F + 0.7F * float(depth) / float(fitting.rows());
        blocks.resize(count);
        forEachInParallel(count, threads, [&](std::int64_t index, int) {
            InputBlock& block = blocks[index];
            block.first = index * depth / count;
            const Index size = (index + 1) * depth / count - block.first;
            Matrix lower = Matrix::Zero(size, size);
            lower.selfadjointView<Eigen::Lower>().rankUpdate(
                fitting.middleCols(block.first, size).transpose());
            block.order.resize(size);
            std::iota(block.order.begin(), block.order.end(), 0);
            std::ranges::stable_sort(block.order, {}, [&](Index input) { return lower(input, input); });
            Matrix products = Matrix(lower.selfadjointView<Eigen::Lower>())(block.order, block.order);
            products.diagonal().array() += damping * lower.diagonal().mean();
            if (const Eigen::LLT<Matrix> cholesky(products);
                cholesky.info() == Eigen::Success && std::isnormal(products(0, 0)))
                block.factor = cholesky.matrixL();
        });
    }

    Matrix fitting;
    Matrix heldOut;
    Row means;
    std::vector<InputBlock> blocks;
};

/// Some channels of one group, with a column of weights for each.
class ChannelFit {
public:
    ChannelFit(const LayerMatrix& matrix, std::span<const float> scales, const LayerRows& rows,
               const GroupInputs& inputs, Index first, Index count)
        : m_rows(rows), m_inputs(inputs), m_first(first), m_hasBias(!matrix.bias.empty()),
          m_weights(Eigen::Map<const Matrix>(&matrix.weights[first * matrix.depth], matrix.depth, count)),
          m_scales(Eigen::Map<const Row>(&scales[first], count)),
          m_bias(m_hasBias ? Row(Eigen::Map<const Row>(&matrix.bias[first], count)) : Row(Row::Zero(count))),
          m_targets(Eigen::Map<const RowMajor>(rows.targets.data(), rows.count, matrix.channels)
                        .middleCols(first, count))
    {
    }

    /// Writes each method's weights and bias into its layer, and gives its error. `layers` start as the
    /// nearest.
    std::array<double, 3> run(std::array<RoundedLayer, 3>& layers, bool feedsErrorBack) const
    {
        const Index depth = m_weights.rows();
        using Steps = Eigen::Matrix<std::int8_t, Eigen::Dynamic, Eigen::Dynamic>;
        const auto stepsIn = [&](RoundedLayer& layer) {
            return Eigen::Map<Steps>(&layer.steps[m_first * depth], depth, m_weights.cols());
        };
        const auto storeBias = [&](RoundedLayer& layer, const Row& offsets, const Matrix& weights) {
            if (m_hasBias)
                Eigen::Map<Row>(&layer.bias[m_first], m_weights.cols()) = offsets - m_inputs.means * weights;
        };
        // An offset is the output at the mean input.
        Row offsets = m_bias + m_inputs.means * m_weights;
        Matrix sums = m_inputs.fitting * m_weights;
        const Matrix nearest = stepsIn(layers[0]).cast<float>() * m_scales.asDiagonal();
        const Matrix nearestSums = m_inputs.heldOut * nearest;
        std::array<double, 3> errors{heldOutError(nearestSums, m_bias + m_inputs.means * nearest), 0,
                                     HUGE_VAL};

        Matrix residuals;
        Row gains;
        correctOffsets(sums, offsets, residuals, gains);
        errors[1] = heldOutError(nearestSums, offsets);
        storeBias(layers[1], offsets, nearest);
        if (!feedsErrorBack)
            return errors;

        Matrix steps = stepsIn(layers[0]).cast<float>();
        residuals = residuals * gains.asDiagonal();
        for (const InputBlock& block : m_inputs.blocks) {
            const Index size = std::ssize(block.order);
            const auto inputs = m_inputs.fitting.middleCols(block.first, size);
            if (block.factor.size() > 0)
                roundBlock(block, inputs.transpose() * residuals, steps);
            const Matrix change = inputs * (steps.middleRows(block.first, size) * m_scales.asDiagonal() -
                                            m_weights.middleRows(block.first, size));
            sums += change;
            residuals -= change;
        }
        correctOffsets(sums, offsets, residuals, gains);
        const Matrix rounded = steps * m_scales.asDiagonal();
        errors[2] = heldOutError(m_inputs.heldOut * rounded, offsets);
        stepsIn(layers[2]) = steps.cast<std::int8_t>();
        storeBias(layers[2], offsets, rounded);
        return errors;
    }

private:
    double heldOutError(const Matrix& sums, const Row& offsets) const
    {
        return ((sums.rowwise() + offsets).cwiseMax(m_rows.low).cwiseMin(m_rows.high) -
                m_targets.bottomRows(sums.rows()))
            .squaredNorm();
    }

    /// Takes the mean error out of the rows that the clamp lets through. `gains` make up for the other rows.
    void correctOffsets(const Matrix& sums, Row& offsets, Matrix& residuals, Row& gains) const
    {
        constexpr float maxGain = 2;
        const Index rows = sums.rows();
        const float low = m_rows.low;
        const float high = m_rows.high;
        residuals.resize(rows, sums.cols());
        gains.resize(sums.cols());
        for (Index channel = 0; channel < sums.cols(); ++channel) {
            const float* sum = &sums(0, channel);
            const float* target = &m_targets(0, channel);
            float* residual = &residuals(0, channel);
            for (const bool isFirst : {true, false}) {
                const float offset = offsets[channel];
                float total = 0;
                float counted = 1;
#pragma omp simd reduction(+ : total, counted)
                for (Index row = 0; row < rows; ++row) {
                    const float given = sum[row] + offset;
                    const float wanted = target[row];
                    const bool isHidden =
                        ((wanted <= low) & (given <= low)) | ((wanted >= high) & (given >= high));
                    residual[row] = isHidden ? 0 : wanted - given;
                    total += residual[row];
                    counted += isHidden ? 0.0F : 1.0F;
                }
                if (isFirst && m_hasBias)
                    offsets[channel] += total / counted;
                gains[channel] = std::min(float(rows) / counted, maxGain);
            }
        }
    }

    /// Rounds the strongest input's weights first, and lets the rest take up the error so far, along with the
    /// one that the layer inherits. That is least squares by back substitution, with a rounding in each step.
    void roundBlock(const InputBlock& block, const Matrix& correlations, Matrix& steps) const
    {
        RowMajor pending =
            block.factor.triangularView<Eigen::Lower>().solve(Matrix(correlations(block.order, Eigen::all)));
        Row error(m_weights.cols());
        for (Index k = pending.rows(); k-- > 0;) {
            const Index input = block.first + block.order[k];
            for (Index channel = 0; channel < error.size(); ++channel) {
                const float weight = m_weights(input, channel);
                const float wanted = weight + pending(k, channel) / block.factor(k, k);
                steps(input, channel) =
                    nearestStep((std::isfinite(wanted) ? wanted : weight) / m_scales[channel]);
                error[channel] = weight - steps(input, channel) * m_scales[channel];
            }
            pending.topRows(k).noalias() += block.factor.row(k).head(k).transpose() * error;
        }
    }

    const LayerRows& m_rows;
    const GroupInputs& m_inputs;
    Index m_first;
    bool m_hasBias;
    Matrix m_weights;
    Row m_scales;
    Row m_bias;
    Matrix m_targets;
};

} // namespace

RoundedLayer roundedToNearest(const LayerMatrix& matrix, std::span<const float> scales)
{
    RoundedLayer layer{
        {scales.begin(), scales.end()}, std::vector<std::int8_t>(matrix.weights.size()), matrix.bias};
    for (std::int64_t channel = 0; channel < matrix.channels; ++channel) {
        for (std::int64_t i = channel * matrix.depth; i < (channel + 1) * matrix.depth; ++i)
            layer.steps[i] = std::int8_t(nearestStep(matrix.weights[i] / scales[channel]));
    }
    return layer;
}

RoundedLayer fittedLayer(const LayerMatrix& matrix, std::span<const float> scales, const LayerRows& rows,
                         FitMethods methods, int threads)
{
    constexpr Index channelsAtOnce = 32;
    const RoundedLayer nearest = roundedToNearest(matrix, scales);
    std::array layers{nearest, nearest, nearest};
    const Index groupSize = matrix.channels / matrix.groups;
    const Index parts = (groupSize - 1) / channelsAtOnce + 1;
    const int innerThreads = matrix.groups == 1 ? threads : 1;
    std::vector<std::array<double, 3>> errors(matrix.groups * parts);
    forEachInParallel(matrix.groups, threads, [&](std::int64_t group, int) {
        GroupInputs inputs(matrix, rows, group);
        if (methods.feedsErrorBack)
            inputs.factorBlocks(innerThreads);
        forEachInParallel(parts, innerThreads, [&](std::int64_t part, int) {
            const Index first = part * channelsAtOnce;
            errors[group * parts + part] = ChannelFit(matrix, scales, rows, inputs, group * groupSize + first,
                                                      std::min(channelsAtOnce, groupSize - first))
                                               .run(layers, methods.feedsErrorBack);
        });
    });
    std::array<double, 3> totals{0, methods.correctsBias ? 0 : HUGE_VAL, 0};
    for (const std::array<double, 3>& own : errors)
        std::ranges::transform(totals, own, totals.begin(), std::plus());
    return std::move(layers[std::ranges::min_element(totals) - totals.begin()]);
}

} // namespace netloupe::quantize
