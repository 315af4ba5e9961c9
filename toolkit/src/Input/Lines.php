<?php

declare(strict_types=1);

namespace Rq\Toolkit\Input;

/** Reads a text file as people save it, a block at a time: with any line ends, marks, blanks and stray spaces. */
final class Lines
{
    private const BLOCK_BYTES = 1 << 18;
    private const LINE_BYTES = 1 << 26;
    private const MARKS = ["\xFF\xFE" => 'UTF-16LE', "\xFE\xFF" => 'UTF-16BE'];

    /** Only a block that has one of these needs a look at each of its lines. */
    private const UNTIDY = '/\n(?:[\n \t\xC2\xE3\xEF\x1A]|(?<= \n))/';

    /** @param resource $stream */
    public function __construct(
        private readonly mixed $stream,
        private readonly Interruption $interruption,
        private readonly ?string $encoding = null,
    ) {
        // With bytes left in PHP's buffer, a read of a pipe would hold them back until more came.
        stream_set_read_buffer($stream, 0);
        stream_set_chunk_size($stream, self::BLOCK_BYTES);
    }

    /** The share of the input that has been read, or null if its size is unknown. */
    public function getProgress(): ?float
    {
        $size = fstat($this->stream)['size'] ?? 0;

        return $size > 0 ? min(1.0, ftell($this->stream) / $size) : null;
    }

    /**
     * @return \Generator<array<int, string>> Batches of lines, by line number. The lines before a bad one come first.
     * @throws BadItem
     */
    public function read(int $from = 1): \Generator
    {
        $number = 1;
        foreach ($this->blocks() as $block) {
            if (!str_ends_with($block, "\n")) {
                throw new BadItem($number, 'is longer than ' . (self::LINE_BYTES >> 20) . ' MB');
            }
            $lines = explode("\n", $block, -1);
            $lines = array_combine(range($number, $number + count($lines) - 1), $lines);
            $skipped = max(0, $from - $number);
            $number += count($lines);

            if ($skipped > 0) {
                $lines = array_slice($lines, $skipped, preserve_keys: true);
            }
            if (preg_match(self::UNTIDY, "\n$block")) {
                // A tab at the end stays, since it may stand before an empty column.
                $lines = array_map(static fn (string $line): string => rtrim($line, ' '), $lines);
                $lines = (array) preg_replace('/^\xEF\xBB\xBF/', '', $lines);
                $lines = (array) preg_grep('/^(?:[ \t\x1A]|\xC2\xA0|\xE3\x80\x80)*+$/', $lines, PREG_GREP_INVERT);
            }
            $bad = self::isText($block) ? null : array_key_first(array_filter($lines, fn ($l) => !self::isText($l)));
            if ($bad !== null) {
                yield array_filter($lines, static fn (int $key): bool => $key < $bad, ARRAY_FILTER_USE_KEY);
                throw new BadItem((int) $bad, 'is not UTF-8 text: name its encoding, as in --encoding windows-1252');
            }
            yield $lines;
        }
    }

    private static function isText(string $bytes): bool
    {
        return preg_match('//u', $bytes) && !str_contains($bytes, "\0");
    }

    /** @return \Generator<string> Whole lines, each ended by "\n"; or, last, the start of one that is too long. */
    private function blocks(): \Generator
    {
        $rest = '';
        $afterReturn = false;
        foreach ($this->chunks() as $chunk) {
            $straddles = $afterReturn && str_starts_with($chunk, "\n");
            $afterReturn = str_ends_with($chunk, "\r");
            $chunk = str_replace(["\r\n", "\r"], "\n", $straddles ? substr($chunk, 1) : $chunk);

            $end = strrpos($chunk, "\n");
            if ($end !== false) {
                yield $rest . substr($chunk, 0, $end + 1);
                $rest = substr($chunk, $end + 1);
            } elseif (strlen($rest .= $chunk) > self::LINE_BYTES) {
                yield $rest;
                return;
            }
        }
        if ($rest !== '') {
            yield "$rest\n";
        }
    }

    /** @return \Generator<string> */
    private function chunks(): \Generator
    {
        $encoding = $this->encoding;
        if ($encoding === null) {
            $this->interruption->await($this->stream);
            $start = (string) stream_get_contents($this->stream, 2);
            $encoding = self::MARKS[$start] ?? null;
            yield $encoding === null ? $start : '';
        }
        if ($encoding !== null && !@stream_filter_append($this->stream, "convert.iconv.$encoding/UTF-8")) {
            throw new \RuntimeException("PHP's iconv extension cannot read this input as $encoding");
        }
        // A stream with a filter cannot be awaited. A named pipe would hold its lines back until a block was full.
        $awaits = $encoding === null;
        if ($awaits && stream_get_meta_data($this->stream)['wrapper_type'] === 'plainfile') {
            stream_set_blocking($this->stream, false);
        }
        while (!feof($this->stream)) {
            if ($awaits) {
                $this->interruption->await($this->stream);
            }
            $chunk = @fread($this->stream, self::BLOCK_BYTES);
            // Ctrl-C also ends the program that feeds a pipe, and what that leaves of a line is no task.
            $this->interruption->check();
            yield $chunk !== false ? $chunk : throw new \RuntimeException(
                'Cannot read the input: ' . (error_get_last()['message'] ?? 'unknown error'),
            );
        }
    }
}
