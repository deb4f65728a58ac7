name: Official Godot
description: Installs Godot's Linux editor with its export templates, and sets GODOT
inputs:
  version:
    description: As in 4.3 or 4.6.3
    default: 4.6.3
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ runner.temp }}
      env:
        GH_TOKEN: ${{ github.token }}
        VERSION: ${{ inputs.version }}
      run: |
        stem="Godot_v$VERSION-stable"
        gh release download "$VERSION-stable" --repo godotengine/godot --pattern SHA512-SUMS.txt \
          --pattern "${stem}_linux.x86_64.zip" --pattern "${stem}_export_templates.tpz"
        sha512sum --check --ignore-missing SHA512-SUMS.txt
        unzip -q "${stem}_linux.x86_64.zip"
        templates="$HOME/.local/share/godot/export_templates/$VERSION.stable"
        mkdir -p "$templates"
        unzip -q -j "${stem}_export_templates.tpz" -d "$templates" \
          'templates/linux_*.x86_64' 'templates/windows_*_x86_64.exe' 'templates/web_dlink_nothreads_*'
        echo "GODOT=$PWD/${stem}_linux.x86_64" >> "$GITHUB_ENV"
