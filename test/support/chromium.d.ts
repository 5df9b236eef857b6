import type { Browser, BrowserContext, Page } from 'puppeteer-core';

export function launchChromium(args?: string[]): Promise<Browser>;
export function newTab(profile: Browser | BrowserContext): Promise<Page & { errors: string[] }>;
