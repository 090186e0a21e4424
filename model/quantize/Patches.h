#pragma once

#include "model/quantize/Network.h"

namespace netloupe::quantize {

/// Some cells of a layer's output in each sample, and the inputs that each of them sees.
class LayerCells {
public:
    /// Takes enough cells of `samples` samples to fit the layer's weights.
    LayerCells(const Network& network, int node, std::int64_t samples);

    /// Whether a fit is possible at all.
    static bool suit(const Network& network, int node);

    std::int64_t perSample() const { return m_perSample; }
    /// Writes a row of channels for each cell.
    void gatherOutputs(std::int64_t sample, std::span<const float> values, float* rows) const;
    /// Writes for each cell a row of real values, as LayerRows has them. The input is int8 or int16.
    void gatherPatches(std::int64_t sample, const Array& input, const Quantization& quantization,
                       float* rows) const;

private:
    struct WindowAxis {
        std::int64_t input = 1;
        std::int64_t output = 1;
        std::int64_t taps = 1;
        std::int64_t stride = 1;
        std::int64_t dilation = 1;
        std::int64_t before = 0;
    };

    std::int64_t cellAt(std::int64_t sample, std::int64_t index) const;
    template <class Stored>
    void gather(std::int64_t sample, const Stored* input, float scale, float zeroPoint, float* rows) const;

    std::vector<WindowAxis> m_axes;
    bool m_hasChannelsFirst = false;
    std::int64_t m_inputChannels = 0;
    std::int64_t m_channels = 0;
    std::int64_t m_groups = 1;
    std::int64_t m_depth = 0;
    std::int64_t m_inputArea = 1;
    std::int64_t m_outputArea = 1;
    std::int64_t m_cells = 0;
    std::int64_t m_perSample = 0;
};

} // namespace netloupe::quantize
