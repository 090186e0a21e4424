// The time to make one frame's curve of a trace of 100 million values with a time for each, at every zoom.

#include "model/series/TraceSummary.h"

#include <QElapsedTimer>

#include <cmath>
#include <iostream>

using namespace netloupe;

int main()
{
    constexpr std::int64_t count = 100'000'000;
    constexpr double targetMilliseconds = 16;
    Array values = Array::zeros(ElementType::Float32, {count});
    Array times = Array::zeros(ElementType::Int32, {count});
    for (std::int64_t i = 0; i < count; ++i) {
        values.as<float>()[i] = float(i * 7919 % 1009);
        times.as<std::int32_t>()[i] = std::int32_t(i + i / 10'000'000 * 100'000);
    }
    QElapsedTimer timer;
    timer.start();
    const TraceSummary summary(
        {{}, Tensor::fromArray(std::move(values)), {{}, Tensor::fromArray(std::move(times))}});
    std::cout << "summary: " << timer.elapsed() << " ms\n";
    double slowest = 0;
    for (int zoom = 0; zoom < 24; ++zoom) {
        const double width = std::ldexp(summary.highestX(), -zoom);
        const double low = (summary.highestX() - width) / 3;
        timer.restart();
        summary.view({low, low + width, 1600});
        slowest = std::max(slowest, double(timer.nsecsElapsed()) / 1e6);
    }
    std::cout << "slowest frame: " << slowest << " ms (target " << targetMilliseconds << ")\n";
    return slowest <= targetMilliseconds ? 0 : 1;
}
