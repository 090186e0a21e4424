#include "model/plot/Overlay.h"

#include <cmath>

namespace netloupe {

Grid reduceChannels(const Tensor& tensor, const Projection& projection, ChannelReduction reduction,
                    const Progress& progress)
{
    const int axis = projection.channelAxis(tensor.shape);
    const std::int64_t channels = axis < 0 ? 1 : tensor.shape[axis];
    const std::int64_t columns = tensor.shape[projection.columnAxis];
    Grid grid{{0, tensor.shape[projection.rowAxis], 1}, {0, columns, 1}};
    for (std::int64_t row = 0; row < grid.rows.count; ++row) {
        progress.report(row, grid.rows.count);
        Slice slice = projection.sliceOf({row, 1, 1}, grid.columns);
        if (axis >= 0)
            slice[axis] = {0, channels, 1};
        const std::vector<double> values = tensor.read(slice).toDoubles();
        const bool channelsFirst = axis < projection.columnAxis;
        for (std::int64_t column = 0; column < columns; ++column) {
            double sum = 0;
            double largest = -std::numeric_limits<double>::infinity();
            double winner = 0;
            for (std::int64_t channel = 0; channel < channels; ++channel) {
                const double value =
                    values[channelsFirst ? channel * columns + column : column * channels + channel];
                sum += value;
                if (value > largest || std::isnan(value)) {
                    largest = value;
                    winner = std::isnan(value) ? value : double(channel);
                }
            }
            grid.values.push_back(reduction == ChannelReduction::Mean      ? sum / double(channels)
                                  : reduction == ChannelReduction::Largest ? largest
                                                                           : winner);
        }
    }
    return grid;
}

} // namespace netloupe
