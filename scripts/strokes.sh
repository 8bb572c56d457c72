#!/usr/bin/env bash
# Writes tests/data/strokes.txt from Unihan, as in Debian's unicode-data package.
set -euo pipefail

unihan=${1:-/usr/share/unicode}
{
  echo '# Common hanzi (level 1 of kTGH) of at most 10 strokes (kTotalStrokes), by stroke count.'
  echo '# From the Unihan database, © Unicode, Inc., under https://www.unicode.org/license.txt'
  echo '# Written by scripts/strokes.sh.'
  bzcat "$unihan/Unihan_IRGSources.txt.bz2" "$unihan/Unihan_OtherMappings.txt.bz2" |
    perl -CO -ane '
      $strokes{$F[0]} = $F[2] if $F[1] eq "kTotalStrokes";
      push @common, $F[0] if $F[1] eq "kTGH" && (split /:/, $F[2])[1] <= 3500;
      END {
        $with[$strokes{$_}] .= chr hex substr $_, 2 for @common;
        print "$_ $with[$_]\n" for 1 .. 10;
      }'
} >"$(dirname "$0")/../tests/data/strokes.txt"
