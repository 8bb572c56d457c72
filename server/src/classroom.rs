//! The address at which a room full of tablets finds this computer.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result, ensure};
use qrcodegen::{QrCode, QrCodeEcc};

/// The clear border that readers need, in modules.
const QUIET_ZONE: i32 = 4;
/// Parts of the names of interfaces that lead to containers, virtual machines or a VPN.
const VIRTUAL: [&str; 11] =
    ["docker", "br-", "bridge", "veth", "vir", "vmnet", "vmware", "vbox", "tun", "wg", "tailscale"];

/// The URLs of a server that listens here, the likeliest first.
pub fn urls(listening: SocketAddr) -> Result<Vec<String>> {
    let addresses = if listening.ip().is_unspecified() {
        let interfaces =
            if_addrs::get_if_addrs().context("Cannot list this computer's addresses")?;
        let working = interfaces.iter().filter(|it| it.is_oper_up());
        likeliest_first(working.map(|it| (it.name.as_str(), it.ip())).collect())
    } else {
        vec![listening.ip()]
    };
    ensure!(
        !addresses.is_empty(),
        "This computer is on no network. Join the tablets' Wi-Fi first."
    );
    let url = |address| format!("http://{}/", SocketAddr::new(address, listening.port()));
    Ok(addresses.into_iter().map(url).collect())
}

/// Two rows of modules to a line, in black on white whatever the terminal's own colours.
pub fn code_for_terminal(url: &str) -> Result<String> {
    let code = QrCode::encode_text(url, QrCodeEcc::Low)?;
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let block = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        format!("\x1b[30;107m{}\x1b[0m\n", span.clone().map(block).collect::<String>())
    };
    Ok(span.clone().step_by(2).map(line).collect())
}

fn likeliest_first(mut interfaces: Vec<(&str, IpAddr)>) -> Vec<IpAddr> {
    interfaces.retain(|(_, address)| address.is_ipv4() && !address.is_loopback());
    interfaces.sort_by_key(|(name, address)| {
        let is_private = matches!(address, IpAddr::V4(it) if it.is_private());
        (VIRTUAL.iter().any(|part| name.to_lowercase().contains(part)), !is_private)
    });
    interfaces.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wi_fi_comes_before_a_container_or_a_vpn() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("utun3", "10.8.0.2"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.23"),
        ];
        let parsed = interfaces.iter().filter_map(|(name, it)| Some((*name, it.parse().ok()?)));
        let order: Vec<_> =
            super::likeliest_first(parsed.collect()).iter().map(ToString::to_string).collect();
        assert_eq!(order, ["192.168.1.23", "169.254.3.4", "172.17.0.1", "10.8.0.2"]);
    }
}
