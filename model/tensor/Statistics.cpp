#include "model/tensor/Statistics.h"

#include "model/tensor/Elements.h"
#include "model/tensor/StatisticsKernel.h"

#include <QThread>

#include "model/tensor/StoredOrder.h"
#include <cmath>
#include <map>
#include <mutex>
#include <thread>

namespace netloupe {
namespace {

/// Threads take turns to read the next piece, since a compressed source can only be read in order, and sum it
/// up while the others read. The summaries are joined in the order of their pieces.
class SummaryPass {
public:
    SummaryPass(const Tensor& tensor, const Progress& progress)
        : m_tensor(tensor), m_progress(progress), m_count(tensor.count()),
          m_pieceSize(std::min(m_count, (1 << 20) / std::max<std::int64_t>(elementSize(tensor.type), 4)))
    {
    }

    Summary run()
    {
        {
            // Reading is the slower part, so more threads would only wait.
            const int helperCount =
                m_count > 4 * m_pieceSize ? std::min(QThread::idealThreadCount(), 4) - 1 : 0;
            std::vector<std::jthread> helpers(helperCount);
            for (std::jthread& helper : helpers)
                helper = std::jthread([this] { work(); });
            work();
        }
        if (m_failure)
            std::rethrow_exception(m_failure);
        return m_whole;
    }

private:
    /// Waking a thread can take longer than reading a piece, and then nothing would overlap.
    static void awaitTurn(std::unique_lock<std::mutex>& lock)
    {
        const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(1);
        while (!lock.try_lock()) {
            if (std::chrono::steady_clock::now() > until)
                return lock.lock();
            std::this_thread::yield();
        }
    }

    void work()
    {
        std::unique_lock lock(m_mutex);
        try {
            std::vector<std::byte> stored(m_pieceSize * elementSize(m_tensor.type));
            while (m_next < m_count && !m_failure) {
                const std::int64_t first = std::exchange(m_next, std::min(m_next + m_pieceSize, m_count));
                const std::int64_t count = m_next - first;
                m_progress.report(first, m_count);
                m_tensor.readRange(first, count, stored.data());
                lock.unlock();
                const Summary summary = summaryOf(m_tensor.type, stored.data(), count);
                awaitTurn(lock);
                m_waiting[first] = summary;
                for (; m_waiting.contains(m_joined); m_joined += m_pieceSize)
                    m_whole.add(m_waiting.extract(m_joined).mapped());
            }
        } catch (...) {
            if (!lock)
                lock.lock();
            m_failure = std::current_exception();
        }
    }

    const Tensor& m_tensor;
    const Progress& m_progress;
    const std::int64_t m_count;
    const std::int64_t m_pieceSize;
    std::mutex m_mutex;
    std::int64_t m_next = 0;
    std::int64_t m_joined = 0;
    std::map<std::int64_t, Summary> m_waiting;
    Summary m_whole;
    std::exception_ptr m_failure;
};

} // namespace

void forEachPiece(const Tensor& tensor, const Progress& progress,
                  const std::function<void(std::int64_t, std::span<const double>)>& visit)
{
    const std::int64_t count = tensor.count();
    const std::int64_t pieceSize = std::min<std::int64_t>(count, 1 << 16);
    std::vector<std::byte> stored(pieceSize * elementSize(tensor.type));
    std::vector<double> values(pieceSize);
    for (std::int64_t first = 0; first < count; first += pieceSize) {
        progress.report(first, count);
        const std::span piece = std::span(values).first(std::min(pieceSize, count - first));
        tensor.readRange(first, std::ssize(piece), stored.data());
        decodeElements(tensor.type, stored.data(), piece);
        visit(first, piece);
    }
}

Statistics statisticsOf(const Tensor& tensor, const Progress& progress)
{
    const Summary summary = SummaryPass(inStoredOrder(tensor), progress).run();
    Statistics result{tensor.count(), summary.nans, tensor.count() - summary.nans - summary.finite,
                      summary.zeros};
    if (summary.finite > 0) {
        result.min = summary.min;
        result.max = summary.max;
        result.mean = double(summary.mean);
        result.deviation = double(std::sqrt(summary.squares / summary.finite));
    }
    if (isInteger(tensor.type)) {
        result.atMin = summary.atMin;
        result.atMax = summary.atMax;
    }
    return result;
}

std::optional<std::int64_t> countAtLimits(const Tensor& stored, const Statistics& statistics)
{
    if (!isInteger(stored.type) || !stored.quantization.isSet())
        return std::nullopt;
    const IntegerRange range = integerRange(stored.type);
    const bool isSymmetric =
        range.lowest < 0 && std::ranges::all_of(stored.quantization.zeroPoints, std::logical_not());
    return (statistics.min <= double(range.lowest + (isSymmetric ? 1 : 0)) ? statistics.atMin : 0) +
           (statistics.max >= double(range.highest) ? statistics.atMax : 0);
}

TextStatistics textStatisticsOf(const Tensor& strings, const Progress& progress)
{
    constexpr std::int64_t pieceSize = 4096;
    const std::int64_t count = strings.count();
    TextStatistics result{.shortest = count > 0 ? std::numeric_limits<std::int64_t>::max() : 0};
    for (std::int64_t first = 0; first < count; first += pieceSize) {
        progress.report(first, count);
        const Array piece = strings.readRange(first, std::min(pieceSize, count - first));
        for (const QByteArray& text : piece.strings) {
            result.empty += text.isEmpty() ? 1 : 0;
            result.shortest = std::min<std::int64_t>(result.shortest, text.size());
            result.longest = std::max<std::int64_t>(result.longest, text.size());
            result.total += text.size();
        }
    }
    return result;
}

std::optional<std::int64_t> findNonFinite(const Tensor& tensor, std::int64_t start, const Progress& progress)
{
    const std::int64_t count = tensor.count();
    std::vector<std::byte> stored((1 << 16) * elementSize(tensor.type));
    std::vector<double> values;
    for (std::int64_t done = 0; done < count; done += std::ssize(values)) {
        progress.report(done, count);
        const std::int64_t first = (start + done) % count;
        values.resize(std::min<std::int64_t>({1 << 16, count - first, count - done}));
        tensor.readRange(first, std::ssize(values), stored.data());
        decodeElements(tensor.type, stored.data(), values);
        if (const auto found =
                std::ranges::find_if(values, [](double value) { return !std::isfinite(value); });
            found != values.end())
            return first + (found - values.begin());
    }
    return std::nullopt;
}

Histogram histogramOf(const Tensor& tensor, const Statistics& statistics, int maxBins, double step,
                      const Progress& progress)
{
    Histogram histogram;
    if (statistics.finite() == 0)
        return histogram;
    const double binRange = statistics.max / maxBins - statistics.min / maxBins;
    int bins = maxBins;
    if (step > 0) {
        const double points = std::round((statistics.max - statistics.min) / step) + 1;
        const double pointsPerBin = std::ceil(points / maxBins);
        bins = int(std::ceil(points / pointsPerBin));
        histogram = {statistics.min - step / 2, pointsPerBin * step};
    } else if (binRange > 0) {
        histogram = {statistics.min, binRange};
    } else {
        bins = 1;
        histogram = {statistics.min - 0.5, 1};
    }
    histogram.counts.resize(bins);
    forEachPiece(inStoredOrder(tensor), progress, [&](std::int64_t, std::span<const double> values) {
        for (const double value : values) {
            if (std::isfinite(value))
                ++histogram.counts[int(
                    std::clamp((value - histogram.start) / histogram.binWidth, 0.0, bins - 1.0))];
        }
    });
    return histogram;
}

} // namespace netloupe
