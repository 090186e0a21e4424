#include "runtime/compute/Quantized.h"
#include "runtime/compute/Walk.h"
#include "runtime/compute/Window.h"
#include "runtime/kernels/Kernels.h"

// Convolutions of NDHWC tensors.
namespace netloupe::interpreter {
namespace {

/// The window of a forward convolution, from a large volume to a small one.
struct VolumeWindow {
    std::array<WindowAxis, 3> axes;

    VolumeWindow(const Call& call, const Shape& large, const Operand& filter)
    {
        const char* const strides[] = {"stride_d", "stride_h", "stride_w"};
        const char* const dilations[] = {"dilation_d_factor", "dilation_h_factor", "dilation_w_factor"};
        for (int axis = 0; axis < 3; ++axis)
            axes[axis] =
                WindowAxis::of(paddingOf(call), large[axis + 1], filter.size(axis),
                               call.positiveOption(strides[axis]), call.positiveOption(dilations[axis], 1));
    }

    Shape smallShape(std::int64_t batches, std::int64_t channels) const
    {
        return {batches, axes[0].output, axes[1].output, axes[2].output, channels};
    }

    /// The voxels of the large volume that one of the small volume covers, each with its tap.
    void forEachTap(std::int64_t voxel, FunctionRef<void(std::int64_t large, std::int64_t tap)> visit) const
    {
        const auto& [planes, rows, columns] = axes;
        const std::int64_t column = voxel % columns.output;
        const std::int64_t row = voxel / columns.output % rows.output;
        const std::int64_t plane = voxel / columns.output / rows.output % planes.output;
        const std::int64_t batch = voxel / columns.output / rows.output / planes.output;
        for (std::int64_t z = planes.firstTap(plane); z < planes.endTap(plane); ++z) {
            for (std::int64_t y = rows.firstTap(row); y < rows.endTap(row); ++y) {
                const std::int64_t line =
                    (batch * planes.input + planes.at(plane, z)) * rows.input + rows.at(row, y);
                for (std::int64_t x = columns.firstTap(column), end = columns.endTap(column); x < end; ++x)
                    visit(line * columns.input + columns.at(column, x),
                          (z * rows.taps + y) * columns.taps + x);
            }
        }
    }
};

/// Starts the output at the bias, lets `accumulate` add to it, and applies the activation.
template <class Accumulate>
Eval aroundBias(const Call& call, int biasPosition, Operand& output, Accumulate accumulate)
{
    const Operand* bias = call.optionalInput(biasPosition);
    if (bias)
        expectCount(call.input(biasPosition, types::f32), output.size(4));
    return [&output, bias, accumulate, range = rangeOf(fusedActivation(call))] {
        const std::span sums(output.write<float>(), output.count());
        for (std::int64_t i = 0; i < output.count(); ++i)
            sums[i] = bias ? bias->read<float>()[i % output.size(4)] : 0;
        accumulate(sums.data());
        std::ranges::transform(sums, sums.begin(), range);
    };
}

Eval conv3d(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& filter = call.input(1, types::f32);
    expectRank(input, 5);
    expectRank(filter, 5);
    expectShape(filter, joined({partOf(filter.shape(), 0, 3), {input.size(4), filter.size(4)}}));
    const VolumeWindow window(call, input.shape(), filter);
    Operand& output = call.output(input.type(), window.smallShape(input.size(0), filter.size(4)));
    return aroundBias(call, 2, output, [&, window, &threads = call.machine().threads](float* sums) {
        const std::int64_t depth = filter.size(3);
        const std::int64_t units = filter.size(4);
        const auto* from = input.read<float>();
        const auto* weights = filter.read<float>();
        threads.forEachRange(
            output.count() / units, filter.count(), [&](std::int64_t first, std::int64_t end) {
                for (std::int64_t voxel = first; voxel < end; ++voxel) {
                    window.forEachTap(voxel, [&](std::int64_t source, std::int64_t tap) {
                        for (std::int64_t k = 0; k < depth; ++k) {
                            const float x = from[source * depth + k];
#pragma omp simd
                            for (std::int64_t unit = 0; unit < units; ++unit)
                                sums[voxel * units + unit] += x * weights[(tap * depth + k) * units + unit];
                        }
                    });
                }
            });
    });
}

Eval conv3dTranspose(Call& call)
{
    const Operand& filter = call.input(1, types::f32);
    const Operand& input = call.input(2);
    expectRank(filter, 5);
    expectCount(call.input(0), 5);
    Operand& output = call.output(input.type(), call.integers(0));
    expectShape(output, joined({partOf(output.shape(), 0, 4), {filter.size(3)}}));
    const VolumeWindow window(call, output.shape(), filter);
    expectShape(input, window.smallShape(output.size(0), filter.size(4)));
    return aroundBias(call, 3, output, [&, window](float* sums) {
        const std::int64_t units = filter.size(3);
        const std::int64_t depth = filter.size(4);
        const auto* from = input.read<float>();
        const auto* weights = filter.read<float>();
        for (std::int64_t voxel = 0; voxel * depth < input.count(); ++voxel) {
            window.forEachTap(voxel, [&](std::int64_t target, std::int64_t tap) {
                for (std::int64_t unit = 0; unit < units; ++unit)
                    sums[target * units + unit] +=
                        dotProduct(from + voxel * depth, weights + (tap * units + unit) * depth, depth);
            });
        }
    });
}

} // namespace

KernelList volumeKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"CONV_3D", conv3d, {2, 3}, f32},
        {.name = "CONV_3D_TRANSPOSE",
         .prepare = conv3dTranspose,
         .inputs = {3, 4},
         .types = f32,
         .mainInput = 2},
    };
    return kernels;
}

} // namespace netloupe::interpreter
