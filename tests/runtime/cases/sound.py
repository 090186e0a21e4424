"""The custom operators for sound that stock TFLite has."""

import numpy as np
from building import F32, Case, data, given, result


def spectrograms():
    for window, stride, squared in ((16, 5, True), (20, 20, False), (64, 9, True)):
        options = {"window_size": window, "stride": stride, "magnitude_squared": squared}
        yield Case("AudioSpectrogram", [data(F32, [70, 1], reach=1)], [result(F32)], options)

    def of_each_channel(x):
        frames = np.lib.stride_tricks.sliding_window_view(x.values.T, 12, axis=1)[:, ::7]
        return [abs(np.fft.rfft(frames * np.hanning(13)[:-1], 16))]

    options = {"window_size": 12, "stride": 7, "magnitude_squared": False}
    yield Case("AudioSpectrogram", [data(F32, [30, 2])], [result(F32)], options, reference=of_each_channel)


def cepstra():
    for rate, lowest, highest, bands, kept in ((16000, 20, 4000, 40, 13), (8000, 300, 3999, 6, 6)):
        options = {
            "lower_frequency_limit": lowest,
            "upper_frequency_limit": highest,
            "filterbank_channel_count": bands,
            "dct_coefficient_count": kept,
        }
        yield Case("Mfcc", [data(F32, [2, 2, 65], 0, 9), given([rate])], [result(F32)], options)


GROUPS = [spectrograms, cepstra]
